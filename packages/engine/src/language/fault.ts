import type { Problem, ProblemCode } from "../base/result";

/** Counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Something wrong with a rule, thrown from deep in its parsing or running and caught at the edge. */
export class RuleFault extends Error {
  readonly problem: Problem;

  constructor(message: string, place?: Place, code: ProblemCode = "invalid") {
    super(place === undefined ? message : `Line ${place.line}, column ${place.column}: ${message}`);
    this.problem = { code, message: this.message };
  }
}

/** The run of one part took more steps than it was allowed. */
export class TooManySteps extends RuleFault {}

/** Where in a rule, or a guess, the problem lies, if it lies anywhere. */
export function placeOfFault({ message }: Problem<string>): Place | undefined {
  const [, line, column] = /^Line (\d+), column (\d+): /.exec(message) ?? [];
  return line === undefined ? undefined : { line: Number(line), column: Number(column) };
}

/** The result of the work, or its fault as a value. */
export function catchRuleFault<Value>(
  work: () => Value,
): { ok: true; value: Value } | { ok: false; error: Problem } {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof RuleFault) return { ok: false, error: error.problem };
    throw error;
  }
}
