import type { Budget } from "../../base/budget";
import { minimaxOf } from "../../language/minimax";
import { valuesOf } from "../../language/values";
import type { Guarantee, Solver } from "../../solving/analysis";
import { byMinimax, byValues, byValuesOrMinimax, searchedOptions, startOf } from "./by-search";
import { byTheory, tableByTheory } from "./by-theory";
import { PartComponent } from "./component";
import { type KnownGame, knownGameOf } from "./known-game";
import { custom } from "./rules";
import { afterMove, type Custom, type PartMove } from "./state";
import { vet } from "./vetting";

function theoryOf({ program }: Custom, budget: Budget): KnownGame | undefined {
  return knownGameOf(program, () => budget.check());
}

/** Nim and subtraction games meet Ferguson's condition. */
function misereTheoryOf(state: Custom, budget: Budget): KnownGame | undefined {
  const game = theoryOf(state, budget);
  return game?.kind === "splitting" ? undefined : game;
}

/** Otherwise the general misère search is used, which cancels components and shares them with a sum. */
function suitsMinimax({ program, parts }: Custom): boolean {
  return !program.hasValues || (!program.splits && parts.length === 1);
}

/** A search that stops at a win has not seen all that a match can reach, so a guarantee needs more. */
function exploreAll(state: Custom, budget: Budget, misere: boolean): Guarantee {
  minimaxOf(state.program, misere).exploreAll(startOf(state, misere), budget);
  return { seat: "either" };
}

export const customSolver: Solver<Custom, PartMove> = {
  rules: custom,
  analyse(state, budget, wantsValue = false) {
    if (!state.program.hasValues) return byMinimax(state, budget, false);
    const game = theoryOf(state, budget);
    return game
      ? byTheory(state, game, budget, false)
      : byValuesOrMinimax(state, budget, wantsValue);
  },
  analyseMisere(state, budget) {
    const game = misereTheoryOf(state, budget);
    if (game !== undefined) return byTheory(state, game, budget, true);
    return suitsMinimax(state) ? byMinimax(state, budget, true) : undefined;
  },
  guarantee(state, budget) {
    if (!state.program.hasValues) return exploreAll(state, budget, false);
    const game = theoryOf(state, budget);
    if (game === undefined) byValues(state, budget);
    else byTheory(state, game, budget, false);
    return { seat: "either" };
  },
  misereGuarantee: (state, budget) =>
    !misereTheoryOf(state, budget) && suitsMinimax(state)
      ? exploreAll(state, budget, true)
      : undefined,
  meetsFerguson: (state, budget) => misereTheoryOf(state, budget) !== undefined,
  components: ({ program, parts }) =>
    parts.filter((part) => part !== 0).map((part) => new PartComponent(program, part)),
  *options(state, budget) {
    for (const move of searchedOptions(state, budget))
      yield [move, afterMove(state, move, move.score)];
  },
  tabulate(state, last, budget) {
    const game = theoryOf(state, budget);
    return game
      ? tableByTheory(game, last, budget)
      : { values: valuesOf(state.program).upTo(last, budget) };
  },
  vet,
};
