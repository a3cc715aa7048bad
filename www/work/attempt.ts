/** What a student has made of one exercise. This has no DOM, and `docs/storage.md` describes it. */

export const ATTEMPT_VERSION = 1;

export interface Attempt {
  version: number;
  /** As it stands in the editor or the field, errors and all. Unset, it is the starter. */
  draft?: string | number;
  /** When the draft last changed, in milliseconds. */
  time: number;
  /** The last answer that passed or, until one has, the last that was checked. */
  answer?: string | number;
  /** It stays so whatever is tried afterwards. */
  passed: boolean;
  /** How many hints are open. The solution counts as one more after the last. */
  hints: number;
}

export const UNTRIED: Attempt = { version: ATTEMPT_VERSION, time: 0, passed: false, hints: 0 };

export const itemOf = (exercise: string) => `exercise/${exercise}`;

export const isAttemptItem = (item: string) => item.startsWith("exercise/");

const isAnswer = (value: unknown) => ["string", "number", "undefined"].includes(typeof value);

export function isAttempt(value: unknown): value is Attempt {
  const { version, draft, answer, time, passed, hints } = Object(value);
  const areCounts = Number.isFinite(time) && Number.isInteger(hints);
  const isSound = areCounts && isAnswer(draft) && isAnswer(answer) && typeof passed === "boolean";
  return version === ATTEMPT_VERSION && isSound;
}

/** The later draft, and the better result. */
export function merge(ours: Attempt, theirs: Attempt): Attempt {
  const [older, newer] = theirs.time > ours.time ? [ours, theirs] : [theirs, ours];
  const better = older.passed && !newer.passed ? older : newer;
  return {
    ...newer,
    answer: better.answer ?? older.answer,
    passed: better.passed,
    hints: Math.max(ours.hints, theirs.hints),
  };
}

/** What is handed in: an answer that has passed, or else the work as it stands. */
export function bestAnswer({ passed, answer, draft }: Attempt): string | number | undefined {
  return passed ? answer : (draft ?? answer);
}
