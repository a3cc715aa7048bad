/** `share.js`: the dialog that turns the current state into a link, an embed, a picture or a file. */

import { adoptSheet, h, icon, saveAs, setText } from "../dom/dom.ts";
import { unlessStopped } from "../downloads/waiting.ts";
import { LONGEST_SIDE } from "../engine/capture.ts";
import { splitLink, withOptions } from "../links/link.ts";
import styles from "../styles/share.css";
import type { ShareHost } from "../view/sharing.ts";
import { Audience } from "./audience.ts";
import { oneFile } from "./one-file.ts";
import { type Snippets, snippetsFor } from "./snippets.ts";

const FIGURE_WIDTH = 1600;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export default function openDialog(host: ShareHost): void {
  const { workspace, root, say, warnings } = host;
  const { session, fileManager } = workspace;
  const { id } = session.lesson.schema;
  adoptSheet(root, sheet);

  const status = h("p.status", { role: "status" });
  const button = (label: string, work: () => unknown) =>
    h("button.button", { type: "button", onclick: () => attempt(work) }, label);
  const attempt = async (work: () => unknown) => {
    setText(status, "");
    try {
      await work();
    } catch (error) {
      setText(status, host.explain(error));
    }
  };

  const kinds: (keyof Snippets)[] = host.hasFolder
    ? ["link", "iframe", "element"]
    : ["link", "iframe"];
  const boxes = kinds.map((kind) => {
    const text = h("textarea", {
      id: `share-${kind}`,
      name: kind,
      readonly: true,
      rows: kind === "link" ? 2 : 4,
    });
    text.onfocus = () => text.select();
    const copy = button(say("copy"), async () => {
      const copied = await navigator.clipboard?.writeText(text.value).then(
        () => true,
        () => false,
      );
      if (!copied) text.focus();
      setText(status, say(copied ? "copied" : "denied"));
    });
    copy.ariaLabel = say("copy.named", { name: say(kind) });
    const label = h("label", { for: text.id }, h("b", {}, say(kind)), ` ${say(`${kind}.about`)}`);
    return { kind, text, element: h("div.snippet", {}, label, copy, text) };
  });

  const preview = h("frame-lab", { lesson: id, "default-lang": session.language, inert: true });
  // The page that holds the lesson would take the preview's events for the lesson's.
  for (const type of ["framelab-change", "framelab-error"])
    preview.addEventListener(type, (event) => event.stopPropagation());
  const frame = h("div.preview", {}, preview);
  const audience = new Audience(host, () => update());
  const linkFor = (ui: string | undefined) => withOptions(host.link, { ...audience.options, ui });
  const update = () => {
    const snippets = snippetsFor(host, audience.ui, linkFor);
    for (const { kind, text } of boxes) text.value = snippets[kind];
    // Students have none of this reader's stored work.
    const seen = withOptions(linkFor(audience.ui), { store: "off" });
    preview.setAttribute("params", splitLink(seen).query);
  };
  update();

  const isLocal = !/^https?:\/\/(?!localhost[:/]|127\.|\[::1\])/.test(host.urlOf("index.html"));
  const hasSource = /[?&]src=/.test(host.link) && host.hasFolder;
  const cautions = [isLocal && "local", hasSource && "src"].map(
    (key) => key && h("p.aside", {}, say(`caution.${key}`)),
  );

  const range = { min: 1, max: LONGEST_SIDE };
  const width = h("input", { type: "number", required: true, value: FIGURE_WIDTH, ...range });
  const light = h("input", { type: "checkbox" });
  const saveFigures = ["png", "svg"].map((kind) =>
    button(say(kind), async () => {
      if (!width.validity.valid) {
        width.focus();
        throw new Error(say("width.refused", range));
      }
      const options = { width: width.valueAsNumber, light: light.checked };
      await (await fileManager.handler()).save(`figure-${kind}`, options);
    }),
  );
  let downloading = new AbortController();
  const saveFile = button(say("file"), async () => {
    saveFile.disabled = true;
    downloading = new AbortController();
    const { signal } = downloading;
    const words = h("span", {}, say("file.progress", { megabytes: 0 }));
    const cancel = button(say("cancel"), () => downloading.abort(new Error(say("file.stopped"))));
    status.replaceChildren(words, h("progress", { "aria-label": say("file") }), cancel);
    const show = (bytes: number) =>
      setText(words, say("file.progress", { megabytes: (bytes / 1e6).toFixed(1) }));
    const file = await unlessStopped(oneFile(host, linkFor(audience.ui), show), signal).finally(
      () => {
        saveFile.disabled = false;
      },
    );
    saveAs(file, `${id}.html`);
    setText(status, say("file.done", { name: `${id}.html` }));
  });
  const close = h(
    "button.icon",
    { type: "button", "aria-label": say("close"), onclick: () => dialog.close() },
    icon("M6 6l12 12M18 6 6 18"),
  );
  const dialog = h(
    "dialog.share",
    { "aria-labelledby": "share-title" },
    h("header", {}, h("h2", { id: "share-title" }, say("title")), close),
    warnings.length > 0 && h("p.warning", {}, warnings.join(" ")),
    h(
      "div.choices",
      {},
      h("figure", {}, frame, h("figcaption", {}, say("preview"))),
      audience.element,
    ),
    h(
      "div.results",
      {},
      ...boxes.map(({ element }) => element),
      ...cautions,
      h(
        "div.row.figure-choices",
        {},
        h("label", {}, say("width"), width),
        h("label.toggle", {}, light, say("light")),
      ),
      h("div.row", {}, ...saveFigures),
      h("div.row", {}, saveFile),
      h("p.aside", {}, say("file.about")),
      status,
    ),
  );

  // Two lessons at once would halve the speed of both.
  const wasPlaying = session.playing;
  session.setPlaying(false);
  const fit = new ResizeObserver(() => {
    preview.style.scale = String(frame.clientWidth / preview.offsetWidth);
  });
  dialog.onclose = () => {
    downloading.abort(new Error());
    fit.disconnect();
    dialog.remove();
    if (!session.signal.aborted) session.setPlaying(wasPlaying);
  };
  root.appendChild(dialog).showModal();
  fit.observe(frame);
}
