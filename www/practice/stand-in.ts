/** Has a student's function draw the lesson's picture, on the GPU or in the interpreter. */

import { explain } from "../debugger/words.ts";
import { breathe } from "../engine/breathe.ts";
import type { Session } from "../engine/session.ts";
import { routineOf, withRoutine } from "../exercises/check/calling.ts";
import { standIn, withdraw } from "../exercises/driving-cpu.ts";
import type { Coding } from "../exercises/types.ts";
import type { Problem } from "../glsl/reports.ts";
import type { Interpreter } from "../glsl/routine.ts";
import type { PracticeHost } from "../view/practice-host.ts";
import { splice } from "./splice.ts";
import { TechniqueFiles } from "./technique-files.ts";
import { tell } from "./words.ts";

/** Why a function that finished every case is not in the picture. */
export interface Trouble {
  message: string;
  line?: number;
  /** Nothing is wrong with it: the reader's edit of a shader has taken its place. */
  isDisplaced?: true;
}

/** A student's function. */
export interface Written {
  exercise: Coding;
  source: string;
}

type Remove = () => void;

export class StandIn {
  changed = (_exercise: Coding, _source: string, _trouble?: Trouble): void => {};
  #running: (Written & { remove: Remove }) | undefined;
  /** By name, the functions that have passed and now run beside that one. */
  readonly #company = new Map<string, Remove>();
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts the times that the picture was asked back, which outdates whatever is on its way. */
  #releases = 0;
  readonly #session: Session;
  readonly #files: TechniqueFiles;

  /** `passedBeside` gives the student's other functions that make one program with this one. */
  constructor(
    private readonly host: PracticeHost,
    private readonly interpreter: () => Promise<Interpreter>,
    private readonly passedBeside: (exercise: Coding) => Promise<Written[]>,
  ) {
    this.#session = host.workspace.session;
    this.#files = new TechniqueFiles(host);
    this.#session.on("lost", () => this.#noteIfGone({ message: tell("code.lost") }));
    // A lost context also changes the shaders, and must be heard first.
    this.#session.on("work", () =>
      queueMicrotask(() =>
        this.#noteIfGone({ message: tell("code.displaced"), isDisplaced: true }),
      ),
    );
  }

  #noteIfGone(trouble: Trouble): void {
    const running = this.#running;
    if (running?.exercise.runsOn !== "gpu") return;
    if (running.exercise.path in this.host.workspace.edits.standIn) return;
    this.#running = undefined;
    this.changed(running.exercise, running.source, trouble);
  }

  /** What to say while an exercise's function is in the picture. */
  describe({ function: name, path, runsOn }: Coding): string {
    const { session, edits } = this.host.workspace;
    if (path in edits.running) return tell("code.drivingInEdit", { path });
    // Plots are worked out by a twin in Rust, which an author's own shader does not have.
    if (runsOn !== "cpu" && !session.lesson.schema.shader) return tell("code.drivingShader");
    if (this.#company.size === 0) return tell("code.driving");
    const names = [...this.#company.keys(), name].map((name) => `\`${name}\``);
    return tell("code.drivingAll", { names: new Intl.ListFormat(session.language).format(names) });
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
  restore(answers: Written[]): Promise<void> {
    return this.#inTurn(async () => {
      await this.#files.load();
      for (const { exercise, source } of answers) this.#files.keep(exercise, source);
      if (!this.#running) await this.#files.showStaying();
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
    const others = await this.passedBeside(exercise);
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
    for (const other of others) this.#admit(interpreter, other);
    this.changed(exercise, source);
    if (exercise.runsOn === "cpu") await this.#runAgain(isWanted);
  }

  /** If it fails, it alone is taken out. */
  #admit(interpreter: Interpreter, { exercise, source }: Written): void {
    const name = exercise.function;
    const remove = onCpu(interpreter, this.#session, exercise, source, (trouble) => {
      if (this.#company.get(name) !== remove) return;
      this.#company.delete(name);
      remove();
      this.changed(exercise, source, { ...trouble, message: `${name}: ${trouble.message}` });
      if (this.#running) this.changed(this.#running.exercise, this.#running.source);
    });
    this.#company.set(name, remove);
  }

  async #onGpu(exercise: Coding, source: string): Promise<Remove | Trouble> {
    const { edits } = this.host.workspace;
    const { path, function: name } = exercise;
    await this.#files.load();
    const text = splice(this.#files.running(path, exercise), name, source);
    if (text === undefined) return { message: tell("code.gone", { path, name }) };
    const error = await edits.setStandIn({ [path]: text });
    if (error) return { message: tell("code.refused", { cause: error.detail }) };
    this.#files.keep(exercise, source);
    return () => this.#files.showStaying().catch((error) => this.#session.report(error));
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
    await this.#files.load();
    const text = splice(this.#files.original(exercise.path), exercise.function, source) ?? "";
    const refusal = twin.call((player) => player.set_edits([exercise.path], [text], false));
    if (refusal) throw new Error(JSON.parse(refusal).message);
    return () => twin.send((player) => player.set_edits([], [], false));
  }

  #remove(): void {
    const running = this.#running;
    this.#running = undefined;
    running?.remove();
    for (const remove of this.#company.values()) remove();
    this.#company.clear();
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
