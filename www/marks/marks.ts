/** `marks.js`: the hand-in, and the form in which a student saves and opens it. */

import { button, h, pickFiles, saveAs, setText } from "../dom/dom.ts";
import styles from "../styles/hand-in.css";
import { type Say, sayIn } from "../words/template.ts";
import type { AnswersHost, AnswersScript } from "../work/answers-host.ts";
import { bestAnswer } from "../work/attempt.ts";
import { onAttempts } from "../work/attempts.ts";
import { Answers } from "./answers.ts";

const MOST_LISTED = 8;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export default (host: AnswersHost): AnswersScript => {
  const say = sayIn(host.words);
  const answers = new Answers(host, say);
  return {
    toFile: () => answers.toFile(),
    async open(file) {
      const { skipped } = await answers.open(file);
      return skipped.length > 0 ? leftOut(skipped, say) : undefined;
    },
    form: (signal) => form(answers, say, signal),
  };
};

function leftOut(names: string[], say: Say): string {
  const listed = names.slice(0, MOST_LISTED).map((name) => name.slice(0, 60));
  return say("handIn.skipped", { names: listed.join(", ") + (names[MOST_LISTED] ? ", …" : "") });
}

/** Whatever the name, every system can save it. */
function fileNameFor(student: string): string {
  const words = student.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...["answers", ...words].join("-")].slice(0, 60).join("")}.json`;
}

/** It has a shadow root of its own, so it looks the same in a lesson and on the front page. */
async function form(answers: Answers, say: Say, signal: AbortSignal): Promise<HTMLElement> {
  const name = h("input", { type: "text", autocomplete: "name", value: await answers.student() });
  const tally = h("p.tally");
  const status = h("p.status", { role: "status" });
  const tell = (...sentences: (string | false)[]) =>
    setText(status, sentences.filter(Boolean).join(" "));

  async function count(): Promise<number> {
    const work = [...(await answers.work()).values()];
    const count = work.filter((one) => one.passed || bestAnswer(one) !== undefined).length;
    const passed = work.filter(({ passed }) => passed).length;
    setText(tally, count > 0 ? say("handIn.count", { count, passed }) : say("handIn.none"));
    return count;
  }

  async function save(): Promise<void> {
    const student = name.value.trim();
    if (!student) {
      name.focus();
      return tell(say("handIn.needsName"));
    }
    if ((await count()) === 0) return tell(say("handIn.none"));
    const file = fileNameFor(student);
    saveAs(await answers.toFile(student), file);
    tell(say("handIn.saved", { file }));
  }

  async function open(picked: File): Promise<string> {
    const file = picked.name;
    try {
      const { student, skipped, isKept } = await answers.open(picked);
      name.value ||= student;
      const remarks = [
        skipped.length > 0 && leftOut(skipped, say),
        !isKept && say("handIn.notKept"),
      ];
      return [say("handIn.opened", { file }), ...remarks.filter(Boolean)].join(" ");
    } catch (error) {
      return say("handIn.refused", { file, why: (error as Error).message });
    }
  }

  async function openAll(files: File[]): Promise<void> {
    const outcomes = [];
    for (const file of files) outcomes.push(await open(file));
    await count();
    tell(...outcomes);
  }

  const row: HTMLElement = h(
    "div.row",
    {},
    button(say("handIn.save"), save),
    button(say("handIn.open"), () => pickFiles(row, openAll)),
  );
  name.addEventListener("input", () => answers.setStudent(name.value.trim()));
  name.addEventListener("keydown", (event) => {
    // Around the shadow root this does not look like typing, so a lesson or a deck would take the key.
    event.stopPropagation();
    if (event.key === "Enter" && !event.isComposing) save();
  });
  let recount: ReturnType<typeof setTimeout> | undefined;
  onAttempts(() => {
    clearTimeout(recount);
    recount = setTimeout(count, 500);
  }, signal);
  await count();

  const element = h("div");
  const shadow = element.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  const label = h("label", {}, say("handIn.name"), name);
  shadow.append(h("p", {}, say("handIn.about")), tally, label, row, status);
  return element;
}
