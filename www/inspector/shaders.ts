/** Editing the lesson's shaders. The editor itself is fetched when this tab is first shown. */

import { withCodeSpans } from "../dom/code-spans.ts";
import { button, h } from "../dom/dom.ts";
import type { DebuggerTools } from "../engine/debugger.ts";
import type { InspectorHost } from "../view/inspector-button.ts";
import { versionsMenu } from "../view/versions.ts";
import type { CompileError } from "../work/compile-error.ts";
import type { Edit } from "../work/edit-set.ts";
import { withoutStrays } from "../work/stray-characters.ts";
import type createEditor from "./editor.ts";
import type { Part } from "./part.ts";
import { isOwnFile, offerFiles } from "./source.ts";
import { unsetUniforms } from "./unset-uniforms.ts";
import { tell } from "./words.ts";

/** How long typing must rest before the shader is compiled. */
const TYPING_PAUSE_MS = 200;

export class ShadersTab implements Part {
  readonly #select = h("select", {
    "aria-label": tell("shaders.file"),
    onchange: () => this.#update(),
  });
  readonly #status = h("p.aside", { role: "status" }, tell("shaders.how"));
  readonly #mend = button(tell("shaders.mend"), () => this.#mendStrays());
  readonly #own = button(tell("shaders.own"), () => this.host.edits.useOwn());
  readonly #sandbox = h("a.button", { href: "#sandbox" }, tell("shaders.sandbox"));
  readonly #versions = versionsMenu<Edit>(tell("shaders.earlier"), ({ value }) =>
    this.#replace(value.draft ?? value.compiled ?? ""),
  );
  readonly #mount = h("div.fill");
  readonly element = h(
    "div.source-tab",
    {},
    h(
      "div.file",
      {},
      this.#select,
      button(tell("shaders.reset"), () => this.#replace(this.#originals[this.#path] ?? "")),
    ),
    // Above the code, where a phone's keyboard does not hide it.
    h("div.verdict-row", {}, this.#status, this.#mend, this.#own, this.#sandbox, this.#versions[0]),
    this.#mount,
  );
  #editor: ReturnType<typeof createEditor> | undefined;
  #interpreter: DebuggerTools | "asked" | undefined;
  #said = "";
  #unset = { source: "", names: [] as string[] };
  #originals: Record<string, string> = {};
  #path = "";
  #isReplacing = false;
  /** Set while something has been typed but not yet compiled. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `isBlank` offers only the file that the reader writes for this scene. */
  constructor(
    readonly host: InspectorHost,
    private readonly isBlank = false,
  ) {
    this.#mend.hidden = this.#own.hidden = this.#sandbox.hidden = true;
    host.session.on("work", () => this.#editor && this.#update());
  }

  async refresh(): Promise<void> {
    const { edits } = this.host;
    this.#originals = edits.originals(true);
    if (this.#editor) return this.#update();
    const script = (await this.host.loadScript("editor.js")) as { default: typeof createEditor };
    if (this.#editor) return;
    this.#editor = script.default(
      this.#mount,
      this.host.session.signal,
      tell("shaders.editor"),
      (text) => this.#typed(text),
    );
    this.#update();
  }

  #update(): void {
    const { edits } = this.host;
    const inFrame: string[] = JSON.parse(
      this.host.session.call((player) => player.shaders_in_frame()),
    );
    this.#listFiles(inFrame);
    const path = this.#select.value;
    const text = edits.drafts[path] ?? this.#originals[path] ?? "";
    if (path !== this.#path || text.replace(/\r\n?/g, "\n") !== this.#editor?.text())
      this.#editor?.open(text);
    this.#path = path;
    this.#versions[1](edits.versions(path));
    this.#own.hidden = !edits.hasOwnAside;
    if (this.#timer) return;

    const error = edits.error ?? edits.frameError;
    const ours = error && this.#diagnose(error);
    const at = ours ?? error;
    const detail = ours?.message ?? error?.detail ?? "";
    this.#editor?.markError(at?.path === path ? at.line : undefined, detail, ours?.column);
    this.#status.classList.toggle("error", Boolean(error));
    this.#mend.hidden = !error?.hasStrays;
    const cause = (ours ? this.host.session.say("edits.error", ours) : error?.message)?.replace(
      /[.。]$/,
      "",
    );
    const verdict = this.#verdict(inFrame);
    const names = verdict === "shaders.running" ? this.#unsetUniforms().join(", ") : "";
    this.#sandbox.hidden = !names;
    const sentence = names
      ? tell("shaders.unset", { names })
      : tell(verdict, { cause }).replace(/([?？])[.。]/, "$1");
    if (sentence !== this.#said) this.#status.replaceChildren(...withCodeSpans(sentence));
    this.#said = sentence;
    this.#status.title = ours ? (error?.detail ?? "") : "";
  }

  #unsetUniforms(): string[] {
    const { edits, session } = this.host;
    const source = edits.running[this.#path] ?? "";
    if (session.declares && this.#path.endsWith(".glsl")) return [];
    if (source !== this.#unset.source)
      this.#unset = {
        source,
        names: unsetUniforms(this.host, source, Object.values(this.#originals)),
      };
    return this.#unset.names;
  }

  /** The interpreter's account of an error. Until it has loaded, the browser's own is shown. */
  #diagnose({ refused }: Partial<CompileError>): ReturnType<DebuggerTools["firstError"]> {
    const { session } = this.host;
    if (!refused || this.#interpreter === "asked") return undefined;
    if (this.#interpreter) return this.#interpreter.firstError(refused);
    this.#interpreter = "asked";
    this.host.loadDebugger().then(
      (tools) => {
        this.#interpreter = tools;
        if (!session.signal.aborted) this.#update();
      },
      (error) => {
        this.#interpreter = undefined;
        session.report(error, "download");
      },
    );
    return undefined;
  }

  #verdict(inFrame: string[]): string {
    const { running, error, frameError, isSuspended } = this.host.edits;
    const paths = Object.keys(running);
    if (error) return paths.length > 0 ? "shaders.failed" : "shaders.failed.first";
    if (isSuspended) return "shaders.suspended";
    if (frameError) return "shaders.partly";
    if (paths.length === 0) return "shaders.how";
    if (!paths.includes(this.#path)) return "shaders.others";
    return inFrame.includes(this.#path) ? "shaders.running" : "shaders.unused";
  }

  /** The lesson's own fragment shader first: it is the one most worth editing. */
  #listFiles(inFrame: string[]): void {
    const { edits, session } = this.host;
    const { drafts } = edits;
    const isOwn = (path: string) => isOwnFile(session.lesson.schema, path);
    const rank = (path: string) =>
      8 * Number(!inFrame.includes(path)) +
      (isOwn(path) ? 0 : /\/(lit|sprite)\./.test(path) ? 2 : 4) +
      Number(!path.endsWith(session.declares ? ".glsl" : ".frag"));
    const paths = Object.keys({ ...this.#originals, ...drafts }).sort((a, b) => rank(a) - rank(b));
    offerFiles(this.#select, this.isBlank ? paths.slice(0, 1) : paths, (path) =>
      path in drafts ? tell("shaders.edited", { path }) : path,
    );
  }

  #mendStrays(): void {
    this.#select.value = this.host.edits.error?.path ?? this.#path;
    this.#update();
    this.#editor?.replace(withoutStrays(this.#editor.text()));
  }

  /** What was there is kept as an earlier version. */
  #replace(text: string): void {
    this.#isReplacing = true;
    this.#editor?.replace(text);
    this.#isReplacing = false;
  }

  #typed(text: string): void {
    const { edits, session } = this.host;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (!session.signal.aborted) edits.compile().catch((error) => session.report(error));
    }, TYPING_PAUSE_MS);
    edits.type(
      this.#path,
      text === this.#originals[this.#path] ? undefined : text,
      this.#isReplacing,
    );
  }
}
