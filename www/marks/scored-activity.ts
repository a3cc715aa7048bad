/** A SCORM activity that has exercises: its score, its interactions, and resuming it. */

import { COURSE_ID } from "../course.ts";
import type { FrameLabElement } from "../public.d.ts";
import type { Values } from "../words/template.ts";
import { merge, UNTRIED } from "../work/attempt.ts";
import { onAttempts } from "../work/attempts.ts";
import { handInOf, type Work, workIn } from "./hand-in.ts";
import type { Platform } from "./platform.ts";
import { resume, suspend, wasChecked, withResults } from "./suspend-data.ts";

const LONGEST_RESPONSE = 255;
/** Drafts change with every key, and a commit is a request to the platform's server. */
const [PACK_AFTER_MS, COMMIT_AFTER_MS] = [500, 15_000];

export type Tell = (keys: string[], values: Values) => void;

/** One line of ASCII, since platforms count a response's length in different ways. */
function responseOf(answer: string | number): string {
  const line = `${answer}`.replace(/\/\/.*/g, "").replace(/\s+/g, " ");
  return line
    .trim()
    .replace(/[^ -~]/gu, "?")
    .slice(0, LONGEST_RESPONSE);
}

export class ScoredActivity {
  readonly #work: Work = new Map();
  /** Those that have been checked at all, in this session or an earlier one. */
  readonly #checked = new Set<string>();
  readonly #passMark: number;
  #score: number;
  #data: string;
  #isWhole = true;
  /** Why the earlier drafts are not in the page, if they are not. */
  #notResumed: string | undefined;
  #queue: Promise<unknown>;
  #packing: ReturnType<typeof setTimeout> | undefined;
  #committing: ReturnType<typeof setTimeout> | undefined;

  /** `names` are the exercises that count, each as `lesson/id`. */
  constructor(
    private readonly platform: Platform,
    private readonly lab: FrameLabElement,
    private readonly names: string[],
    private readonly tell: Tell,
  ) {
    this.#passMark = Number.parseFloat(platform.get("student_data.mastery_score") || "100");
    this.#score = Number(platform.get("core.score.raw")) || 0;
    this.#data = platform.get("suspend_data");
    // Without this a platform may start afresh next time.
    platform.set({ "core.exit": "suspend" });
    this.#queue = this.#resume();
    this.#catchUp(true);

    lab.addEventListener("framelab-result", ({ detail: { lesson, exercise, passed } }) => {
      const name = `${lesson}/${exercise}`;
      if (!names.includes(name)) return;
      // At once, since the page may be closed before the answer has been read and packed.
      this.#checked.add(name);
      if (passed) this.#work.set(name, { ...(this.#work.get(name) ?? UNTRIED), passed });
      this.#report(false);
      this.#catchUp(true);
    });
    onAttempts(() => {
      clearTimeout(this.#packing);
      this.#packing = setTimeout(() => this.#catchUp(false), PACK_AFTER_MS);
    });
  }

  async #resume(): Promise<void> {
    try {
      const { work, failed } = await resume(this.#data);
      this.#take(work);
      for (const name of failed) this.#checked.add(name);
      const handIn = handInOf(this.#work, COURSE_ID, this.platform.get("core.student_name"));
      await this.lab.importAnswers(new Blob([JSON.stringify(handIn)]));
    } catch (error) {
      this.#notResumed = (error as Error).message;
    }
  }

  #take(work: Work): void {
    for (const name of this.names) {
      const [theirs, ours = UNTRIED] = [work.get(name), this.#work.get(name)];
      if (theirs) this.#work.set(name, merge(theirs, ours));
      if (wasChecked(theirs)) this.#checked.add(name);
    }
  }

  /** Reads the student's work from the page, and sends it. */
  #catchUp(isUrgent: boolean): void {
    const send = async () => {
      const file = await this.lab.exportFile("answers");
      this.#take(workIn(JSON.parse(await file.text())));
      ({ data: this.#data, isWhole: this.#isWhole } = await suspend(this.#work, this.#checked));
      this.#report(isUrgent);
    };
    this.#queue = this.#queue
      .then(send)
      .catch((error) => this.tell(["platform.unread"], { why: error.message }));
  }

  #report(commitsNow: boolean): void {
    const { platform, names } = this;
    const passed = names.filter((name) => this.#work.get(name)?.passed).length;
    // A platform that has lost the suspended data still has the score, which must not go down.
    this.#score = Math.max(this.#score, Math.round((10_000 * passed) / names.length) / 100);
    const isBegun = this.#checked.size > 0 || this.#score > 0;
    const verdict = this.#score >= this.#passMark ? "passed" : "failed";
    let isTaken = platform.set({
      "core.score.min": 0,
      "core.score.max": 100,
      "core.score.raw": this.#score,
      "core.lesson_status": isBegun ? verdict : "incomplete",
      suspend_data: withResults(this.#data, this.#work, this.#checked),
    });
    // The standard lets a platform do without interactions, so a refusal of these is no failure.
    if (isBegun) platform.set(Object.assign({}, ...names.map(this.#interaction, this)));

    if (commitsNow) {
      clearTimeout(this.#committing);
      this.#committing = undefined;
      isTaken = platform.commit() && isTaken;
    } else this.#committing ??= setTimeout(() => this.#report(true), COMMIT_AFTER_MS);
    if (!commitsNow && isTaken) return;
    const keys = [
      isTaken ? isBegun && "platform.score" : "platform.refused",
      !this.#isWhole && "platform.tooLong",
      this.#notResumed !== undefined && "platform.notResumed",
    ];
    this.tell(
      keys.flatMap((key) => key || []),
      { score: this.#score, why: this.#notResumed },
    );
  }

  /** Each exercise keeps its place, so a later session replaces what an earlier one said of it. */
  #interaction(name: string, index: number) {
    const { answer, passed } = this.#work.get(name) ?? UNTRIED;
    const at = `interactions.${index}`;
    return {
      // A course's lesson may be named in any script, and an identifier must be ASCII.
      [`${at}.id`]: encodeURI(name).slice(0, 255),
      [`${at}.type`]: "fill-in",
      [`${at}.weighting`]: 1,
      [`${at}.result`]: passed ? "correct" : this.#checked.has(name) ? "wrong" : "neutral",
      [`${at}.student_response`]: answer === undefined ? undefined : responseOf(answer),
    };
  }
}
