import type { Lesson } from "@lastmove/course/lesson";
import { unwrap } from "@lastmove/engine";
import { firstProof, type Reason } from "@lastmove/engine/reasons";
import { solve } from "@lastmove/engine/solver";

/** What the solver says of a lesson. It is worked out when the site is built. */
export interface Solved {
  readonly firstPlayerWins: boolean;
  readonly pictures: readonly Reason[];
  /** For each cell of the strip, whether it loses. */
  readonly losing: readonly boolean[];
  /** For each cell, its value, if the strip asks for values. */
  readonly values: readonly string[];
}

export function solveLesson({ setup, picture, strip }: Lesson): Solved {
  const { outcome, reasons } = unwrap(solve(setup));
  const cells = strip.cells.map((cell) => unwrap(solve(cell.setup)));
  return {
    firstPlayerWins: outcome === "win",
    pictures:
      picture === undefined ? firstProof(reasons) : reasons.filter(({ kind }) => kind === picture),
    losing: cells.map((cell) => cell.outcome === "loss"),
    values: strip.asksValues ? cells.map(({ grundy = "" }) => grundy) : [],
  };
}
