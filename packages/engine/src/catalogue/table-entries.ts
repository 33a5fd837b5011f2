import type { Budget } from "../base/budget";
import { unwrap } from "../base/result";
import type { Line } from "../notation/line";
import type { HeapTable } from "../solving/analysis";
import { MisereSearch } from "../solving/misere-search";
import { DRAWN } from "../solving/patterns";
import type { SolvableGame } from "../solving/solvable";
import { tabulateBy } from "../solving/tabulate";
import { readSolvableGame } from "./read";

const ENTRIES = { loss: 0, win: 1, draw: DRAWN } as const;
/** Reading a position costs as much as looking at so many moves. */
const STEPS_TO_READ = 20;

/** Whether a table of this game holds Grundy values, or only who wins. */
export function hasValues({ position: { game, line } }: Pick<SolvableGame, "position">): boolean {
  return !line.misere && game.allowsMisere && !game.partisan;
}

/** Gives a table's entry for each position of the line's game. What one search finds is kept for the next. */
export function entriesOf(line: Line, budget: Budget): (position: string) => number {
  const search = new MisereSearch();
  return (position) => {
    budget.spend(STEPS_TO_READ);
    const solvable = unwrap(readSolvableGame({ ...line, position }));
    if (hasValues(solvable)) return Number(solvable.valued(budget).value);
    if (!line.misere || solvable.position.game.partisan)
      return ENTRIES[solvable.analyse(budget).outcome];
    return search.isLost(solvable.components(budget), budget) ? 0 : 1;
  };
}

/** The entries for a lone heap of each size up to `last`. */
export function heapEntries(
  solvable: SolvableGame,
  last: number,
  budget: Budget,
  line: Line = solvable.position.line,
): HeapTable {
  const { game } = solvable.position;
  if (solvable.tabulate && hasValues(solvable)) return solvable.tabulate(last, budget);
  if (solvable.tabulate && game.allowsMisere && solvable.meetsFerguson(budget)) {
    // By Bouton's rule, a lone heap is lost under misère exactly when its value is 1.
    const { values, proved } = solvable.tabulate(last, budget);
    return { values: Int32Array.from(values, (value) => (value === 1 ? 0 : 1)), proved };
  }
  const entryAt = entriesOf(line, budget);
  return tabulateBy(last, budget, (size) => entryAt(`${size}`));
}
