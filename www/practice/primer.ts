/** For someone new to GLSL: a few rules, the way to the lesson that teaches it, and the way back. */

import { h } from "../dom/dom.ts";
import { splitLink, withOptions } from "../links/link.ts";
import type { PracticeHost } from "../view/practice-host.ts";
import { sentence, tell } from "./words.ts";

const LESSON = "shaders";
/** What someone who knows another language needs before a first function in GLSL. */
const RULES = ["types", "numbers", "vectors", "parts", "builtIns"];

const isTheLesson = ({ workspace }: PracticeHost) => workspace.session.lesson.schema.id === LESSON;

/** Unlike a link in a text, it chooses its own layout. The front page takes it over, for the history. */
function linkTo(host: PracticeHost, lesson: string, words: string, leave: () => string) {
  const onclick = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    const element = (host.root.getRootNode() as ShadowRoot).host;
    const { lang, theme } = host.workspace.session.options;
    const link = withOptions(leave(), { lang, theme });
    const options = { detail: { link }, bubbles: true, composed: true, cancelable: true };
    if (!element.dispatchEvent(new CustomEvent("framelab-navigate", options))) return;
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
    element.setAttribute("lesson", lesson);
    element.setAttribute("params", splitLink(link).query);
  };
  return h("a", { href: `#${lesson}`, onclick }, words);
}

export function primer(host: PracticeHost, exercise: string): HTMLElement {
  const leave = () => {
    const { session } = host.workspace;
    // The root outlasts this lesson, and this script too if the language changes.
    host.root.dataset.cameFrom = withOptions(session.link(), { exercise });
    // An embed of one exercise has no text, and this lesson is of no use without its own.
    return withOptions(`#${LESSON}`, { ui: "full", store: session.options.store });
  };
  const rules = RULES.map((rule) => h("li", {}, sentence(tell(`primer.${rule}`))));
  return h(
    "div.primer",
    {},
    h("details", {}, h("summary", {}, tell("primer")), h("ul", {}, ...rules)),
    !isTheLesson(host) && linkTo(host, LESSON, tell("primer.lesson"), leave),
  );
}

/** At both ends of that lesson's text, since an embed has no Back button. */
export function offerWayBack(host: PracticeHost): void {
  const { root } = host;
  const link = root.dataset.cameFrom;
  if (!isTheLesson(host)) delete root.dataset.cameFrom;
  else if (link && !root.querySelector(".way-back")) {
    const { lesson } = splitLink(link);
    const back = () =>
      h(
        "p.way-back",
        {},
        linkTo(host, lesson, tell("primer.back"), () => link),
      );
    root.querySelector(".guide .prose")?.prepend(back());
    root.querySelector(".guide .ending")?.prepend(back());
  }
}
