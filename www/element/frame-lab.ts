/** The `<frame-lab>` element: its attributes, and the methods of `docs/embedding.md`. */

import { Shell } from "../view/shell.ts";
import { FileDesk } from "./desk.ts";
import { ShaderEdits } from "./edits.ts";
import type { Player } from "./engine.ts";
import { loadJson, loadWords } from "./files.ts";
import { chooseLanguage } from "./languages.ts";
import {
  badValue,
  formatQuery,
  nearest,
  type Pair,
  parseQuery,
  shorten,
  splitLink,
} from "./link.ts";
import { Session } from "./session.ts";
import type { DrawEntry, PixelHistory, Schema } from "./types.ts";
import { flatten, type ParamValue, toText, toValue } from "./values.ts";
import { english, Fault, messageOf } from "./words.ts";

/** One state of the attributes, on its way to being a running lesson. */
interface Opening {
  session: Promise<Session>;
  called: boolean;
}

export class FrameLab extends HTMLElement {
  static readonly observedAttributes = ["lesson", "params"];

  static async catalog() {
    const lessons = (await loadJson("catalog.json")) as (Schema & { title: string })[];
    return lessons.map(({ id, chapter, title, params }) => ({
      id,
      chapter,
      title,
      params: params.map((spec) => ({
        name: spec.name,
        kind: spec.kind,
        default: toValue(spec, spec.default),
        ...(["float", "int", "vector"].includes(spec.kind) && { min: spec.min, max: spec.max }),
        ...(spec.kind === "choice" && { choices: [...spec.choices] }),
        pitfall: spec.pitfall,
      })),
    }));
  }

  readonly #shell = new Shell(this, {
    follow: (link) => this.#follow(link),
    seen: () => this.#start(),
  });
  #session: Session | undefined;
  readonly #kept = new Map<string, Session>();
  #edits: ShaderEdits | undefined;
  #desk: FileDesk | undefined;
  /** Unset until the lesson is seen or asked for, so one far down a page costs nothing. */
  #opening: Opening | undefined;
  /** Method calls and changes of the attributes take effect in the order in which they were made. */
  #queue: Promise<unknown> = Promise.resolve();
  #reported: unknown;

  attributeChangedCallback(): void {
    if (!this.#opening) return;
    this.#opening = undefined;
    this.#start();
  }

  #start(): Opening {
    if (!this.#opening) {
      const [lesson = "", query = ""] = FrameLab.observedAttributes.map(
        (name) => this.getAttribute(name) ?? "",
      );
      const opening: Opening = {
        called: false,
        session: this.#queue.then(() => this.#open(opening, lesson, query)),
      };
      // The failure is on screen and in an event; nobody need be waiting for it.
      opening.session.catch(() => {});
      this.#opening = opening;
    }
    return this.#opening;
  }

  async #open(opening: Opening, lesson: string, query: string): Promise<Session> {
    const replaced = () => opening !== this.#opening;
    // Newer attributes take over, unless a method call is waiting for these.
    const superseded = () => replaced() && !opening.called;
    if (superseded()) return this.#start().session;
    const id = splitLink(lesson).lesson;
    const { options, params, problems } = parseQuery(query);
    const language = chooseLanguage(options.lang ?? this.getAttribute("default-lang"));
    this.#shell.configure(
      options.ui ?? this.getAttribute("default-ui") ?? "controls",
      options.theme,
      language,
    );
    try {
      // English has no download to wait for, and without the words there is still a fault to show.
      this.#shell.say = await loadWords(language).catch(() => english);
      let session = this.#session;
      if (
        session?.lesson.schema.id !== id ||
        session.language !== language ||
        session.signal.aborted
      ) {
        this.#leave(id);
        this.#shell.showLoading();
        if (!Object.hasOwn(BUILD.modules, id)) throw new UnknownLesson(id);
        session = await (this.#kept.get(id)?.resume(language) ?? Session.load(id, language));
        if (superseded()) return this.#start().session;
        this.#kept.delete(id);
        this.#adopt(session);
      }
      const { say } = session;
      const notices = [
        ...problems.map((problem) => problem(say)),
        ...session.open(options, params),
        ...this.#shell.showOnly(options.show),
      ];
      const hasNewFile = await this.#desk?.follow(options.src);
      if (superseded()) return this.#start().session;
      if (hasNewFile) session.acceptLink(params);
      for (const notice of notices) this.#notify(notice);
      const progress = this.#shell.progress();
      await session
        .seek(options.tick ?? 0, (share) => !replaced() && progress.proceed(share))
        .finally(progress.end);
      if (hasNewFile) await session.painter.paintGently();
      if (superseded()) return this.#start().session;
      await this.#checkDraw(session);
      await this.#edits?.open();
      await session.drawn(() => {});
      return session;
    } catch (error) {
      if (superseded()) return this.#start().session;
      if (error !== this.#reported) this.#fail(error);
      throw error;
    }
  }

  /** A lesson is kept if only its language is changing, or if it holds the reader's work. */
  #leave(next: string): void {
    const session = this.#session;
    if (!session) return;
    this.#session = undefined;
    const { id } = session.lesson.schema;
    if (!session.signal.aborted && (id === next || session.edited)) {
      session.suspend();
      this.#kept.set(id, session);
    } else session.close();
  }

  /** Draws the first frame. Only then is it known whether the link's `draw` exists. */
  async #checkDraw(session: Session): Promise<void> {
    const {
      say,
      options: { draw },
    } = session;
    const count = await session.drawn((player) =>
      draw ? JSON.parse(player.draws(false)).length : 1,
    );
    if (draw === undefined || draw < count) return;
    this.#notify(
      badValue(say, "draw", String(draw), say("expected.int", { min: 0, max: count - 1 })),
    );
    session.view({ draw: undefined });
  }

  #adopt(session: Session): void {
    this.#session = session;
    this.#edits = new ShaderEdits(session, this.#shell.notices);
    this.#desk = new FileDesk(session, this.#shell.notices);
    this.#shell.show(session, this.#edits, this.#desk);
    session.on("notice", (message) => this.#notify(message));
    session.on("fault", (error) => this.#fail(error));
    let announced = "";
    session.on("change", () =>
      queueMicrotask(() => {
        const link = session.signal.aborted ? announced : session.link();
        if (link !== announced) this.#announce("framelab-change", { link });
        announced = link;
      }),
    );
  }

  #fail(error: unknown): void {
    this.#reported = error;
    const suggestions = error instanceof UnknownLesson ? error.suggestions : [];
    this.#shell.showFault(messageOf(error, this.#shell.say), suggestions, () =>
      this.attributeChangedCallback(),
    );
    this.#announce("framelab-error", { message: messageOf(error, this.#shell.say) });
  }

  #notify(message: string): void {
    this.#shell.notices.add(message);
    this.#announce("framelab-error", { message });
  }

  #announce(name: string, detail: object): boolean {
    return this.dispatchEvent(
      new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }),
    );
  }

  /** A link in the lesson's text. The front page takes it over, to put it in the history. */
  #follow(link: string): void {
    const { ui, show, lang, theme } = parseQuery(this.getAttribute("params") ?? "").options;
    const { lesson, query } = splitLink(link);
    const sameLesson = lesson === this.#session?.lesson.schema.id;
    const kept = formatQuery(
      Object.entries({
        ui,
        lang,
        theme,
        ...(sameLesson && { show, src: this.#session?.file?.src }),
      }),
    );
    const params = [query, kept].filter(Boolean).join("&");
    if (!this.#announce("framelab-navigate", { link: `#${lesson}${params && "?"}${params}` }))
      return;
    this.setAttribute("lesson", lesson);
    this.setAttribute("params", params);
  }

  #run<T>(method: (session: Session) => T | Promise<T>): Promise<T> {
    const opening = this.#start();
    opening.called = true;
    const result = this.#queue.then(() => opening.session).then(method);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Makes a change, and resolves when a frame that shows it has been submitted. */
  #change(change: (session: Session) => unknown): Promise<void> {
    return this.#run(async (session) => {
      await change(session);
      await session.drawn(() => {});
    });
  }

  #read<T>(read: (player: Player, session: Session) => T): Promise<T> {
    return this.#run((session) => session.drawn((player) => read(player, session)));
  }

  get ready(): Promise<void> {
    return this.#start().session.then(() => {});
  }

  getParams(): Promise<Record<string, ParamValue>> {
    return this.#run(({ lesson, params }) =>
      Object.fromEntries(
        lesson.schema.params.map((spec) => [spec.name, toValue(spec, params[spec.name] ?? "")]),
      ),
    );
  }

  setParams(values: Record<string, ParamValue>): Promise<void> {
    return this.#change((session) => {
      if (typeof values !== "object" || !values) throw new Fault("refused.params");
      const pairs = Object.entries(values).map(([name, value]): Pair => {
        const text = toText(value);
        if (text === undefined) throw new Fault("refused.value", { name });
        return [name, text];
      });
      session.setParams(pairs);
    });
  }

  link(): Promise<string> {
    return this.#run((session) => session.link());
  }

  play(): Promise<void> {
    return this.#run((session) => session.setPlaying(true));
  }

  pause(): Promise<void> {
    return this.#run((session) => session.setPlaying(false));
  }

  step(ticks = 1): Promise<void> {
    const opening = this.#start();
    return this.#change((session) => {
      requireWhole("ticks", ticks, 0, 1_000_000);
      session.setPlaying(false);
      return session.seek(ticks, () => opening === this.#opening);
    });
  }

  reset(): Promise<void> {
    return this.#change((session) => session.restart());
  }

  readouts(): Promise<Record<string, number | string>> {
    return this.#read((_, session) => flatten(session.notes.readouts));
  }

  async capture(width?: number, height?: number): Promise<ImageData> {
    if (width !== undefined) requireWhole("width", width, 1, 4096);
    if (height !== undefined) requireWhole("height", height, 1, 4096);
    return this.#run((session) => session.capture(width, height));
  }

  draws(): Promise<DrawEntry[]> {
    return this.#read((player) => JSON.parse(player.draws(true)));
  }

  explainPixel(x: number, y: number): Promise<PixelHistory> {
    return this.#run((session) => {
      requireWhole("x", x, 0, session.painter.size.width - 1);
      requireWhole("y", y, 0, session.painter.size.height - 1);
      return session.drawn((player) => JSON.parse(player.explain_pixel(x, y)));
    });
  }

  shaders(): Promise<Record<string, string>> {
    return this.#run(() => this.#edits?.running() ?? {});
  }

  setShader(path: string, source: string): Promise<void> {
    return this.#change(() => this.#edits?.set(path, source));
  }

  loadFiles(files: Iterable<File | { path: string; data: Uint8Array }>): Promise<void> {
    // The list of a drop or of an input may be emptied before this call's turn comes.
    const list = files instanceof FileList ? [...files] : files;
    return this.#change(async () => (await this.#desk?.handler())?.load(list));
  }

  exportFile(format: string): Promise<Blob> {
    return this.#run(async () => (await (this.#desk as FileDesk).handler()).export(format));
  }
}

class UnknownLesson extends Fault {
  readonly suggestions: string[];

  constructor(id: string) {
    const suggestions = nearest(id, Object.keys(BUILD.modules));
    super(id ? "fault.unknownLesson" : "fault.noLesson", {
      id: shorten(id),
      nearest: suggestions.join(", "),
    });
    this.suggestions = suggestions;
  }
}

function requireWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new Error(badValue(english, name, String(value), english("expected.int", { min, max })));
}
