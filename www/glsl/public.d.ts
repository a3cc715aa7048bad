/** The types of `glsl.js`. `docs/glsl.md` describes it. */

/** An error has these too. */
export interface Problem {
  message: string;
  line: number;
  column: number;
}

export interface Shader {
  /** Throws for an invalid expression, an index out of range, or a run that passes a limit. */
  evaluate(
    expression: string,
    options?: { onUndefined?(problem: Problem): void },
  ): number | boolean | (number | boolean)[];
}

/** `source` is GLSL ES 3.00, and needs no `#version`, `precision` or `main`. */
export function compile(source: string): Promise<Shader>;
