import type { Budget } from "../../base/budget";
import type { HeapMove, Heaps } from "../../families/heaps";
import type { Analysis, Solver } from "../../solving/analysis";
import { componentsByRules, eachHeap } from "../../solving/components";
import { analyseHeaps, type HeapTheory } from "../../solving/heaps";
import { tabulateBy } from "../../solving/tabulate";
import { nim } from "./rules";

/** Bouton, 1901: a heap is its own value. */
const theory: HeapTheory = {
  grundyOf: (size) => size,
  targetsWith: (size, value) => (value < size ? [value] : []),
};

export function analyseNim(
  heaps: readonly bigint[],
  budget: Budget,
  misere: boolean,
): Analysis<HeapMove> {
  return analyseHeaps(heaps, theory, budget, misere);
}

export const nimSolver: Solver<Heaps, HeapMove> = {
  rules: nim,
  tabulate: (_, last, budget) => tabulateBy(last, budget, (size) => size),
  analyse: ({ heaps }, budget) => analyseNim(heaps, budget, false),
  analyseMisere: ({ heaps }, budget) => analyseNim(heaps, budget, true),
  meetsFerguson: () => true,
  components: componentsByRules(nim, eachHeap),
};
