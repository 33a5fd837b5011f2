import type { HeapMove } from "../../families/heaps";
import { type Pair, smallerFirst } from "../../families/pairs";
import type { Solver } from "../../solving/analysis";
import { euclid, quotients } from "./rules";

/**
 * The positions with quotient 1, 2, 3, ... can each move to all before them and to the remainder's.
 * So their values count up from 0, passing over the value of the remainder's position.
 */
function grundyOf(steps: readonly bigint[]): bigint {
  return steps.reduceRight((below, quotient) => (quotient > below ? quotient : quotient - 1n), 0n);
}

export const euclidSolver: Solver<Pair, HeapMove> = {
  rules: euclid,
  analyse(pair, budget) {
    const [smaller, larger] = smallerFirst(pair);
    const steps = quotients(pair);
    budget.spend(steps.length);
    const grundy = grundyOf(steps);
    // Either the remainder's position is lost, or the one that must move to it is.
    const to = (larger % smaller) + (grundyOf(steps.slice(1)) === 0n ? 0n : smaller);
    return {
      outcome: grundy === 0n ? "loss" : "win",
      grundy,
      winningMoves: () =>
        pair.heaps.flatMap((size, heap) => (size === larger ? [{ heap, to }] : [])),
      reasons: () => [
        {
          kind: "golden-ratio",
          smaller: `${smaller}`,
          larger: `${larger}`,
          stands: larger % smaller === 0n ? "multiple" : grundy === 0n ? "below" : "above",
        },
      ],
    };
  },
};
