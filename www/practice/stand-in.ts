/** Has a student's function draw the lesson's picture, on the GPU or in the interpreter. */

import { explain } from "../debugger/words.ts";
import { breathe } from "../engine/loop.ts";
import type { Session } from "../engine/session.ts";
import { routineOf, withRoutine } from "../exercises/check/calling.ts";
import { standIn, withdraw } from "../exercises/driving-cpu.ts";
import type { Coding } from "../exercises/types.ts";
import type { Problem } from "../glsl/reports.ts";
import type { Interpreter } from "../glsl/routine.ts";
import type { PracticeHost } from "../view/practice-host.ts";
import { splice } from "./splice.ts";
import { tell } from "./words.ts";

/** Why a function that finished every case is not in the picture. */
export interface Trouble {
  message: string;
  line?: number;
}

type Remove = () => void;

export class StandIn {
  changed = (_exercise: Coding, _source: string, _trouble?: Trouble): void => {};
  #running: { exercise: Coding; source: string; remove: Remove } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts the times that the picture was asked back, which outdates whatever is on its way. */
  #releases = 0;
  readonly #session: Session;
  /** A secret function has no right version to go back to, so the student's stays in the picture. */
  readonly #staying = new Map<Coding, string>();
  /** After a lost context, which one of them may have caused. */
  #mayStay = true;
  #technique: { path: string; source: string }[] = [];

  constructor(
    private readonly host: PracticeHost,
    private readonly interpreter: () => Promise<Interpreter>,
  ) {
    this.#session = host.workspace.session;
    this.#session.on("lost", () => {
      const running = this.#running;
      this.#mayStay = false;
      this.#staying.clear();
      if (running?.exercise.runsOn !== "gpu") return;
      this.#running = undefined;
      this.changed(running.exercise, running.source, { message: tell("code.lost") });
    });
  }

  /** Only for source that has finished every case. It takes the place of any other. */
  drive(exercise: Coding, source: string): Promise<void> {
    const releases = this.#releases;
    const isWanted = () => releases === this.#releases && !this.#session.signal.aborted;
    return this.#inTurn(async () => {
      if (isWanted()) await this.#drive(exercise, source, isWanted);
    });
  }

  /** Takes the stored answers to secret exercises. Each must have finished every case. */
  restore(answers: [Coding, string][]): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#mayStay) return;
      await this.#loadTechnique();
      for (const [exercise, source] of answers) this.#staying.set(exercise, source);
      if (!this.#running) await this.#showStaying();
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #drive(exercise: Coding, source: string, isWanted: () => boolean): Promise<void> {
    const before = this.#running;
    if (exercise.runsOn === "cpu" && before?.exercise === exercise && before.source === source)
      return this.changed(exercise, source);
    const failed = (trouble: Trouble) => {
      if (this.#running?.source === source) this.release();
      this.changed(exercise, source, trouble);
    };
    const interpreter = await this.interpreter();
    if (!isWanted()) return;
    // One shader gives way to the next in a single step, so that the right picture never flashes.
    if (exercise.runsOn === "cpu" || before?.exercise.runsOn === "cpu") this.#remove();
    const outcome =
      exercise.runsOn === "cpu"
        ? onCpu(interpreter, this.#session, exercise, source, failed)
        : await this.#onGpu(exercise, source);
    if (typeof outcome !== "function") {
      this.#remove();
      return this.changed(exercise, source, outcome);
    }
    this.#running = { exercise, source, remove: outcome };
    if (!isWanted()) return this.#remove();
    this.changed(exercise, source);
    if (exercise.runsOn === "cpu") await this.#runAgain(isWanted);
  }

  async #loadTechnique(): Promise<void> {
    const path = `source/technique/${this.#session.lesson.schema.id}.json`;
    this.#technique = (await this.host.loadJson(path)) as { path: string; source: string }[];
  }

  #original(path: string): string {
    return this.#technique.find((file) => file.path === path)?.source ?? "";
  }

  /** The file as it runs, with the functions that stay. */
  #withStaying(path: string, except?: Coding): string {
    let text = this.host.workspace.edits.running[path] ?? this.#original(path);
    for (const [index, [exercise, source]] of [...this.#staying].entries())
      if (exercise !== except)
        text = splice(text, exercise.function, source, `your${index}`) ?? text;
    return text;
  }

  async #showStaying(): Promise<void> {
    const { edits } = this.host.workspace;
    const files = [...this.#staying.keys()].map(({ path }) => [path, this.#withStaying(path)]);
    const error = await edits.setStandIn(Object.fromEntries(files));
    if (!error) return;
    this.#staying.clear();
    await edits.setStandIn({});
    this.#session.notify(tell("code.refused", { cause: error.detail }), "exercise");
  }

  async #onGpu(exercise: Coding, source: string): Promise<Remove | Trouble> {
    const { edits } = this.host.workspace;
    const { path, function: name } = exercise;
    await this.#loadTechnique();
    const text = splice(this.#withStaying(path, exercise), name, source);
    if (text === undefined) return { message: tell("code.gone", { path, name }) };
    const error = await edits.setStandIn({ [path]: text });
    if (error) return { message: tell("code.refused", { cause: error.detail }) };
    if (exercise.secret) this.#staying.set(exercise, source);
    return () => this.#showStaying().catch((error) => this.#session.report(error));
  }

  /** A simulation would keep what the last function did to it. A paused one comes back to its tick. */
  async #runAgain(isWanted: () => boolean): Promise<void> {
    const session = this.#session;
    while (session.seeking) await breathe();
    if (!isWanted()) return;
    const { tick, replay } = session.moment;
    session.restart();
    if (tick > 0) await session.seek(tick, isWanted, replay);
  }

  /** For another run of the lesson, which has none of the reader's edits. */
  async installIn(twin: Session, exercise: Coding, source: string): Promise<Remove> {
    if (exercise.runsOn === "cpu") {
      const failed = (trouble: Trouble) => this.changed(exercise, source, trouble);
      return onCpu(await this.interpreter(), twin, exercise, source, failed);
    }
    await this.#loadTechnique();
    const text = splice(this.#original(exercise.path), exercise.function, source) ?? "";
    const refusal = twin.call((player) => player.set_edits([exercise.path], [text], false));
    if (refusal) throw new Error(JSON.parse(refusal).message);
    return () => twin.send((player) => player.set_edits([], [], false));
  }

  #remove(): void {
    const running = this.#running;
    this.#running = undefined;
    running?.remove();
  }

  /** The lesson's own function draws again. */
  release(): void {
    this.#releases++;
    const wasOnCpu = this.#running?.exercise.runsOn === "cpu";
    this.#remove();
    if (wasOnCpu && !this.#session.signal.aborted) this.#session.restart();
  }
}

function onCpu(
  interpreter: Interpreter,
  session: Session,
  exercise: Coding,
  source: string,
  failed: (trouble: Trouble) => void,
): Remove {
  const name = exercise.function;
  const like = withRoutine(
    interpreter,
    exercise,
    [exercise.solution, name],
    (it) => it.declaration,
  );
  const routine = routineOf(interpreter, exercise, source, name, { like });
  if (!routine) throw new Error(`The source has no function ${name}.`);
  const heard = (problem: Problem | undefined) =>
    failed({
      message: problem
        ? tell("code.stopped", { line: problem.line, cause: explain(problem) })
        : tell("code.slow"),
      line: problem?.line,
    });
  session.send((player) => standIn(player, name, routine, heard));
  return () => {
    session.send((player) => withdraw(player, name));
    routine.free();
  };
}
