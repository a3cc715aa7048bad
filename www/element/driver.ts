/** Turns an element's attributes into a running lesson, and runs its method calls in order. */

import { lessonModules } from "../course.ts";
import { loadWords } from "../downloads/downloads.ts";
import { hurry } from "../downloads/stalls.ts";
import { unlessStopped } from "../downloads/waiting.ts";
import { downloadGuide } from "../engine/lesson-files.ts";
import type { Notice, Session } from "../engine/session.ts";
import {
  badValue,
  formatQuery,
  nearest,
  parseQuery,
  type Query,
  shorten,
  splitLink,
  withOptions,
} from "../links/link.ts";
import { inSection } from "../links/sections.ts";
import type { Guide } from "../types.ts";
import { loadGuideScript } from "../view/guide-host.ts";
import { loadPracticeScript, type PracticeView } from "../view/practice-host.ts";
import { Shell } from "../view/shell.ts";
import { chooseLanguage } from "../words/languages.ts";
import { english, Fault, messageOf } from "../words/words.ts";
import { Workspace } from "../work/workspace.ts";

export const ATTRIBUTES = ["lesson", "params"];

/** One state of the attributes, on its way to being a running lesson. */
interface Opening {
  workspace: Promise<Workspace>;
  called: boolean;
}

export class Driver {
  readonly shell: Shell;
  #workspace: Workspace | undefined;
  #isShown = false;
  /** Unset until the lesson is seen or asked for, so one far down a page costs nothing. */
  #opening: Opening | undefined;
  /** Method calls and changes of the attributes take effect in the order in which they were made. */
  #queue: Promise<unknown> = Promise.resolve();
  #reported: unknown;
  /** The link that the page last heard of. Unset while one is being opened. */
  #announced: string | undefined;

  constructor(private readonly element: HTMLElement) {
    this.shell = new Shell(element, {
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
        workspace: this.#queue.then(() => this.#open(opening, splitLink(lesson).lesson, query)),
      };
      // The failure is on screen and in an event; nobody need be waiting for it.
      opening.workspace.catch(() => {});
      this.#opening = opening;
    }
    return this.#opening;
  }

  async #open(opening: Opening, id: string, text: string): Promise<Workspace> {
    // Newer attributes take over, unless a method call is waiting for these.
    const giveWay = () => {
      if (!this.isLatest(opening) && !opening.called) throw new Error("superseded");
    };
    try {
      giveWay();
      const query = parseQuery(text);
      const { ui, theme, lang, store, section, exercise } = query.options;
      const language = chooseLanguage(lang ?? this.element.getAttribute("default-lang"));
      const presents = ui === "present";
      // The slides are built in the page's place, and the page in theirs.
      const swapsView = presents !== this.shell.presents;
      if (swapsView) this.#isShown = false;
      const keepsState = this.#changesLookAlone(`#${id}?${text}`, language, theme, swapsView);
      this.#announced = undefined;
      const layout = ui ?? this.element.getAttribute("default-ui") ?? "controls";
      // An embed's exercise is laid out as the text is, with the rest of that hidden.
      const isAlone = exercise !== undefined && layout !== "full" && !presents;
      const hasText = layout === "full" || isAlone;
      this.shell.configure({ ...query.options, ui: hasText ? "full" : layout }, language, isAlone);
      // What has been downloaded is remembered, so asking again costs nothing.
      const reading = () =>
        Promise.all([
          hasText || presents || section !== undefined ? downloadGuide(id, language) : undefined,
          (hasText || presents) && loadGuideScript(id, language, presents ? "present" : "guide"),
          hasText && loadPracticeScript(id, language),
        ]);
      const workspace = await this.#prepare(id, language, store, reading, giveWay);
      const [guide, script, practice] = await reading();
      giveWay();
      this.shell.practice?.release();
      if (script) this.shell.showText(script);
      if (practice) this.shell.practise(practice, workspace).fillText();
      if (keepsState) this.#redress(workspace, query);
      else await this.#takeLink(workspace, query, guide, () => this.isLatest(opening), giveWay);
      await this.shell.practice?.followLink();
      // Once it is open, an exercise takes more room, and may hold the controls.
      if (exercise !== undefined) this.shell.showOnly(query.options.show);
      await workspace.session.drawn(() => {});
      giveWay();
      this.#announced = "";
      workspace.session.emit("change", undefined);
      return workspace;
    } catch (error) {
      if (!this.isLatest(opening) && !opening.called) return this.start().workspace;
      if (error !== this.#reported) this.#fail(error);
      throw error;
    }
  }

  /** Whether a link is the running state in another language, theme or view. A game then goes on. */
  #changesLookAlone(
    link: string,
    language: string,
    theme: string | undefined,
    swapsView: boolean,
  ): boolean {
    const session = this.#workspace?.session;
    if (!session || session.signal.aborted) return false;
    const stateOf = (link: string) =>
      withOptions(link, { ui: undefined, lang: undefined, theme: undefined });
    const looksOther =
      swapsView || language !== session.language || theme !== session.options.theme;
    return looksOther && stateOf(link) === stateOf(session.link());
  }

  /** Has the lesson on show in this language, loading whatever that takes. */
  async #prepare(
    id: string,
    language: string,
    store: string | undefined,
    alsoLoad: () => Promise<unknown>,
    giveWay: () => void,
  ) {
    const { shell } = this;
    const before = this.#workspace;
    const isSame = before?.session.lesson.schema.id === id && before.store.name === store;
    const kept = isSame && !before.session.signal.aborted ? before : undefined;
    if (kept?.session.language === language && this.#isShown) return kept;
    if (kept) kept.session.suspend();
    else before?.close();
    [this.#workspace, this.#isShown] = [kept, false];

    const cancel = new AbortController();
    shell.showLoading(hurry, () => cancel.abort(new Fault("fault.cancelled")));
    const load = async () => {
      // English has no download to wait for, and without the words there is still a fault to show.
      const say = await loadWords(language).catch(() => english);
      giveWay();
      shell.say = say;
      if (!Object.hasOwn(lessonModules(), id)) throw new UnknownLesson(id);
      const lesson = kept?.session.translate(language).then(() => kept);
      const loads = [
        lesson ?? Workspace.load(id, language, store, shell.notices),
        alsoLoad(),
      ] as const;
      return (await Promise.all(loads))[0];
    };
    const workspace = await unlessStopped(load(), cancel.signal);
    giveWay();
    this.#adopt(workspace);
    return workspace;
  }

  #redress({ session, edits }: Workspace, { options: { ui, lang, theme } }: Query): void {
    Object.assign(session.options, { ui, lang, theme });
    this.shell.showOnly(session.options.show);
    session.view({});
    edits.announce();
  }

  async #takeLink(
    { session, store, fileManager, autosave, edits }: Workspace,
    query: Query,
    guide: Guide | undefined,
    isWanted: () => boolean,
    giveWay: () => void,
  ): Promise<void> {
    const { say } = session;
    const { options, params, problems, section } = inSection(query, guide);
    const { tick = 0, replay, draw, draw_name, src } = options;
    fileManager.expectLink();
    const notices: Notice[] = [
      ...problems.map((problem) => ({ message: problem(say) })),
      ...session.open(options, params, section),
      ...this.shell.showOnly(options.show).map((message) => ({ message })),
    ];
    const hasNewFile = await fileManager.follow(src, params);
    giveWay();
    autosave.open();
    // The front page's address follows the reader, so there it is no state to go back to.
    this.shell.resetsTo(
      this.element.hasAttribute("follows-reader") ? section?.params : session.params,
    );
    if (store.hasNewerItems) notices.push({ message: say("work.newer"), topic: "work.unreadable" });
    for (const notice of notices) this.#notify(notice);
    const progress = this.shell.progress();
    await session
      .seek(tick, (share) => isWanted() && progress.proceed(share), replay)
      .finally(progress.end);
    if (hasNewFile) await session.painter.paintGently();
    giveWay();
    if (draw !== undefined) await this.#checkDraw(session, draw, draw_name);
    await session.drawn(() => {});
    await edits.open();
  }

  /** Only the first frame shows whether the link's draw exists in this view. */
  async #checkDraw(session: Session, draw: number, name: string | undefined): Promise<void> {
    const { say } = session;
    const [count, stop] = await session.drawn((player) => [
      JSON.parse(player.draws(false)).length,
      JSON.parse(player.stop() ?? "{}"),
    ]);
    if (stop.name && stop.name === (name ?? stop.name)) return;
    const range = say("expected.int", { min: 0, max: count - 1 });
    session.notify(
      name ? say("link.noDraw", { name: shorten(name) }) : badValue(say, "draw", `${draw}`, range),
    );
    session.view({ draw: undefined });
  }

  #adopt(workspace: Workspace): void {
    const { session } = workspace;
    [this.#workspace, this.#isShown] = [workspace, true];
    this.shell.show(workspace);
    session.on("notice", (notice) => this.#notify(notice));
    session.on("fault", (error) => this.#fail(error));
    session.on("change", () =>
      queueMicrotask(() => {
        if (session.signal.aborted || this.#announced === undefined) return;
        const link = session.link();
        if (link === this.#announced) return;
        this.#announced = link;
        this.#announce("framelab-change", { link });
      }),
    );
  }

  #fail(error: unknown): void {
    this.#reported = error;
    this.#isShown = false;
    const message = messageOf(error, this.shell.say);
    const suggestions = error instanceof UnknownLesson ? error.suggestions : [];
    const key = error instanceof Fault ? error.key : "";
    const mayBeOutdated = ["fault.gone", "fault.webPage", "fault.mismatch"].includes(key);
    this.shell.showFault({ message, suggestions, mayBeOutdated }, () => this.reopen());
    this.#announce("framelab-error", { message });
  }

  #notify({ message, topic }: Notice): void {
    this.shell.notices.show(topic, message);
    this.#announce("framelab-error", { message });
  }

  #announce(name: string, detail: object): boolean {
    return this.element.dispatchEvent(
      new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }),
    );
  }

  /** A link in the lesson's text. The front page takes it over, to put it in the history. */
  #follow(link: string): void {
    const { options } = parseQuery(this.element.getAttribute("params") ?? "");
    const { ui, show, hide, lang, theme, store } = options;
    const { lesson, query } = splitLink(link);
    const session = this.#workspace?.session;
    const own = lesson === session?.lesson.schema.id && { show, hide, src: session.file?.src };
    const kept = formatQuery(Object.entries({ ui, lang, theme, store, ...own }));
    const params = [query, kept].filter(Boolean).join("&");
    if (!this.#announce("framelab-navigate", { link: `#${lesson}${params && "?"}${params}` }))
      return;
    this.element.setAttribute("lesson", lesson);
    this.element.setAttribute("params", params);
  }

  async practice(workspace: Workspace): Promise<PracticeView> {
    const { lesson, language } = workspace.session;
    return this.shell.practise(await loadPracticeScript(lesson.schema.id, language), workspace);
  }

  /** It resolves once whatever the reader has made so far is stored. */
  run<T>(method: (workspace: Workspace) => T | Promise<T>): Promise<T> {
    const opening = this.start();
    opening.called = true;
    const result = this.#queue.then(async () => {
      const workspace = await opening.workspace;
      const value = await method(workspace);
      await workspace.store.settled();
      return value;
    });
    this.#queue = result.catch(() => {});
    return result;
  }
}

class UnknownLesson extends Fault {
  readonly suggestions: string[];

  constructor(id: string) {
    const suggestions = nearest(id, Object.keys(lessonModules()));
    super(id ? "fault.unknownLesson" : "fault.noLesson", {
      id: shorten(id),
      nearest: suggestions.join(", "),
    });
    this.suggestions = suggestions;
  }
}
