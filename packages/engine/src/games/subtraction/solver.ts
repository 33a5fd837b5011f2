import type { HeapMove } from "../../families/heaps";
import type { Solver } from "../../solving/analysis";
import { analyseHeaps, type HeapTheory } from "../../solving/nim-sum";
import { periodReason, sequenceOf, tabulateSequence } from "../../solving/period/period";
import { type Subtraction, subtraction } from "./rules";

export const subtractionSolver: Solver<Subtraction, HeapMove> = {
  rules: subtraction,
  tabulate: ({ take }, last, budget) => tabulateSequence(take, last, budget),
  analyse({ heaps, take }, budget, misere) {
    const sequence = sequenceOf(take);
    const theory: HeapTheory = {
      grundyOf: (size, share) => sequence.grundyOf(size, share),
      *targetsWith(size, value, share) {
        for (const amount of sequence.amountsLeaving(size, value, share)) yield size - amount;
      },
      reason: (sizes, share) =>
        periodReason({ amounts: take, sequence, heaps: sizes, losingValue: misere ? 1 : 0 }, share),
    };
    return analyseHeaps(heaps, theory, budget, misere);
  },
};
