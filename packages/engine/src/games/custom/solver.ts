import { type Budget, ifInReach } from "../../base/budget";
import { minimaxOf } from "../../language/minimax";
import { valuesOf } from "../../language/values";
import type { Analysis, Guarantee, Solver } from "../../solving/analysis";
import { customOfAnySize } from "./any-size";
import { byMinimax, byValues, byValuesOrMinimax, searchedOptions, startOf } from "./by-search";
import { byTheory, tableByTheory } from "./by-theory";
import { PartComponent } from "./component";
import { type KnownGame, knownGameOf } from "./known-game";
import { afterMove, type Custom, type PartMove } from "./state";
import { vet } from "./vetting";

const STEPS_EACH_WAY = 1_000_000;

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

/** Huge amounts can put a subtraction game's period out of reach, and yet leave few positions to search. */
function theoryOrSearch<Found>(
  game: KnownGame,
  budget: Budget,
  theory: (share: Budget) => Found,
  search: (share: Budget) => Found | undefined,
): Found {
  if (game.kind !== "subtraction") return theory(budget);
  return (
    ifInReach(() => theory(budget.share(STEPS_EACH_WAY))) ??
    ifInReach(() => search(budget.share(STEPS_EACH_WAY))) ??
    theory(budget)
  );
}

function byTheoryOrValues(state: Custom, game: KnownGame, budget: Budget): Analysis<PartMove> {
  return theoryOrSearch(
    game,
    budget,
    (share) => byTheory(state, game, share, false),
    (share) => byValues(state, share),
  );
}

export const customSolver: Solver<Custom, PartMove> = {
  rules: customOfAnySize,
  analyse(state, budget, wantsValue = false) {
    if (!state.program.hasValues) return byMinimax(state, budget, false);
    const game = theoryOf(state, budget);
    return game
      ? byTheoryOrValues(state, game, budget)
      : byValuesOrMinimax(state, budget, wantsValue);
  },
  analyseMisere(state, budget) {
    const game = misereTheoryOf(state, budget);
    const search = (share: Budget): Analysis<PartMove> | undefined =>
      suitsMinimax(state) ? byMinimax(state, share, true) : undefined;
    return game
      ? theoryOrSearch(game, budget, (share) => byTheory(state, game, share, true), search)
      : search(budget);
  },
  guarantee(state, budget) {
    if (!state.program.hasValues) return exploreAll(state, budget, false);
    const game = theoryOf(state, budget);
    if (game === undefined) byValues(state, budget);
    else byTheoryOrValues(state, game, budget);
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
