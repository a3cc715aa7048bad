/** What the build takes from the checker, to compile exercises and to test them. */

export { sentenceOf } from "../../glsl/problems.ts";
export { GlslError, inputsOf } from "../../glsl/routine.ts";
export { routineOf } from "./calling.ts";
export { makeCases, SEEDED_CASES } from "./cases.ts";
export { Checker, PAGE_SEED } from "./checker.ts";
export { Trial } from "./coding.ts";
export { sizeOf } from "./inputs.ts";
export { literals } from "./literals.ts";
export { numberIn } from "./prediction.ts";
export { givenTo, tokensOf } from "./source.ts";
