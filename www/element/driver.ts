/** Turns an element's attributes into a running lesson, and runs its method calls in order. */

import { Shell } from "../view/shell.ts";
import { FileDesk } from "./desk.ts";
import { ShaderEdits } from "./edits.ts";
import { loadWords } from "./files.ts";
import { chooseLanguage } from "./languages.ts";
import { badValue, formatQuery, nearest, parseQuery, shorten, splitLink } from "./link.ts";
import { Session } from "./session.ts";
import { english, Fault, messageOf } from "./words.ts";

export const ATTRIBUTES = ["lesson", "params"];

/** One state of the attributes, on its way to being a running lesson. */
interface Opening {
  session: Promise<Session>;
  called: boolean;
}

export class Driver {
  edits: ShaderEdits | undefined;
  desk: FileDesk | undefined;
  readonly #shell: Shell;
  #session: Session | undefined;
  readonly #kept = new Map<string, Session>();
  /** Unset until the lesson is seen or asked for, so one far down a page costs nothing. */
  #opening: Opening | undefined;
  /** Method calls and changes of the attributes take effect in the order in which they were made. */
  #queue: Promise<unknown> = Promise.resolve();
  #reported: unknown;

  constructor(private readonly element: HTMLElement) {
    this.#shell = new Shell(element, {
      follow: (link) => this.#follow(link),
      seen: () => this.start(),
    });
  }

  /** Takes the attributes anew, if they have been taken at all. */
  reopen(): void {
    if (!this.#opening) return;
    this.#opening = undefined;
    this.start();
  }

  isLatest(opening: Opening): boolean {
    return opening === this.#opening;
  }

  start(): Opening {
    if (!this.#opening) {
      const [lesson = "", query = ""] = ATTRIBUTES.map(
        (name) => this.element.getAttribute(name) ?? "",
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
    const replaced = () => !this.isLatest(opening);
    // Newer attributes take over, unless a method call is waiting for these.
    const superseded = () => replaced() && !opening.called;
    if (superseded()) return this.start().session;
    const id = splitLink(lesson).lesson;
    const { options, params, problems } = parseQuery(query);
    const language = chooseLanguage(options.lang ?? this.element.getAttribute("default-lang"));
    this.#shell.configure(
      options.ui ?? this.element.getAttribute("default-ui") ?? "controls",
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
        if (superseded()) return this.start().session;
        this.#kept.delete(id);
        this.#adopt(session);
      }
      const { say } = session;
      const notices = [
        ...problems.map((problem) => problem(say)),
        ...session.open(options, params),
        ...this.#shell.showOnly(options.show),
      ];
      const hasNewFile = await this.desk?.follow(options.src);
      if (superseded()) return this.start().session;
      if (hasNewFile) session.acceptLink(params);
      for (const notice of notices) this.#notify(notice);
      const progress = this.#shell.progress();
      await session
        .seek(options.tick ?? 0, (share) => !replaced() && progress.proceed(share))
        .finally(progress.end);
      if (hasNewFile) await session.painter.paintGently();
      if (superseded()) return this.start().session;
      await this.#checkDraw(session);
      await this.edits?.open();
      await session.drawn(() => {});
      return session;
    } catch (error) {
      if (superseded()) return this.start().session;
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
    this.edits = new ShaderEdits(session, this.#shell.notices);
    this.desk = new FileDesk(session, this.#shell.notices);
    this.#shell.show(session, this.edits, this.desk);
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
    this.#shell.showFault(messageOf(error, this.#shell.say), suggestions, () => this.reopen());
    this.#announce("framelab-error", { message: messageOf(error, this.#shell.say) });
  }

  #notify(message: string): void {
    this.#shell.notices.add(message);
    this.#announce("framelab-error", { message });
  }

  #announce(name: string, detail: object): boolean {
    return this.element.dispatchEvent(
      new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }),
    );
  }

  /** A link in the lesson's text. The front page takes it over, to put it in the history. */
  #follow(link: string): void {
    const { ui, show, lang, theme } = parseQuery(this.element.getAttribute("params") ?? "").options;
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
    this.element.setAttribute("lesson", lesson);
    this.element.setAttribute("params", params);
  }

  run<T>(method: (session: Session) => T | Promise<T>): Promise<T> {
    const opening = this.start();
    opening.called = true;
    const result = this.#queue.then(() => opening.session).then(method);
    this.#queue = result.catch(() => {});
    return result;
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
