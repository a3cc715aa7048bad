/** An exercise, put to a room. It reads nothing of the reader's own answers, and stores nothing. */

import { h, setOwnHtml } from "../dom/dom.ts";
import type { Coding, Exercise, Lesson, Phrase, Prediction, Setting } from "../types.ts";
import type { Say } from "../words/template.ts";

/** A secret exercise comes without one. */
export const hasAnswer = (exercise: Exercise) =>
  exercise.kind === "predict" || exercise.solution !== "";

function phrase({ html }: Phrase, tag: "p" | "span" = "p"): HTMLElement {
  const holdsBlocks = tag === "p" && html.startsWith("<p>");
  const element = holdsBlocks ? h("div.phrase") : h(tag);
  setOwnHtml(element, html);
  return element;
}

const answerLine = (say: Say, ...answer: (Node | string)[]) =>
  h("div.answer", {}, say("present.answer"), " ", ...answer);

function prediction({ choices, answer }: Prediction, isRevealed: boolean, say: Say) {
  if (!choices) return [isRevealed && answerLine(say, String(answer).replace("-", "−"))];
  const right = choices.findIndex(({ id }) => id === answer);
  const letter = (index: number) => String.fromCharCode(65 + index);
  const items = choices.map((choice, index) =>
    h(
      "li",
      { "data-right": isRevealed && String(index === right) },
      h("b", {}, letter(index)),
      phrase(choice, "span"),
    ),
  );
  return [h("ul.options", {}, ...items), isRevealed && answerLine(say, letter(right))];
}

function setting({ solution }: Setting, { text, schema }: Lesson, say: Say): HTMLElement {
  const values = Object.entries(solution).map(([name, value]) => {
    const isSwitch = schema.params.find((spec) => spec.name === name)?.kind === "bool";
    const position = isSwitch && say(["1", "true"].includes(value) ? "present.on" : "present.off");
    return `${text.params[name] ?? name} = ${position || (text.choices[name]?.[value] ?? value)}`;
  });
  return answerLine(say, values.join("; "));
}

function code({ starter, solution }: Coding, isRevealed: boolean, say: Say) {
  const lines = (isRevealed ? solution : starter).trimEnd().split("\n");
  const listing = h("code", {}, ...lines.map((line) => h("span", {}, line || " ")));
  return [isRevealed && answerLine(say), h("figure.listing", {}, h("pre", {}, listing))];
}

export function questionBody(
  exercise: Exercise,
  isRevealed: boolean,
  lesson: Lesson,
  say: Say,
): HTMLElement {
  const middle =
    exercise.kind === "predict"
      ? prediction(exercise, isRevealed, say)
      : exercise.kind === "set"
        ? [isRevealed && setting(exercise, lesson, say)]
        : code(exercise, isRevealed, say);
  const reason = isRevealed && exercise.reason && phrase(exercise.reason);
  return h("div.body", {}, phrase(exercise.ask), ...middle, reason);
}
