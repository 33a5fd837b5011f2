import { type Budget, type Check, checkedBudget, gather, ifInReach } from "../base/budget";
import { indexBelow, oneOf, type Random, shuffled } from "../base/random";
import { unwrap } from "../base/result";
import { readSolvable } from "../catalogue/read";
import { spread } from "../solving/replies";
import type { Solvable } from "../solving/solvable";
import { RANDOM_MOVE_CHANCE } from "./common-levels";
import { seesTheEnd } from "./horizon";
import { ladderBot } from "./ladder";

/** What a bot spends on things that cannot change the outcome: variety, and setting traps. */
const SPARE_STEPS = 150_000;
/** What a bot below the perfect level spends before it plays at random. */
export const CASUAL_STEPS = 1_000_000;
const MOST_CANDIDATES = 40;
/** Below this share a guess is hopeless anyway, and chasing less would only drag the match out. */
const HARD_ENOUGH = 1 / 20;

/** The bot's move in a position that has one. The level is one of `levelsOf` the game. */
export function chooseMove(setup: string, level: string, random: Random, check?: Check): string {
  const solvable = unwrap(readSolvable(setup));
  if (level === "perfect") return bestMove(solvable, checkedBudget(check), random);
  const scripted = solvable.follow(level, random);
  if (scripted !== undefined) return scripted;

  const { moves } = solvable.position;
  const budget = checkedBudget(check, CASUAL_STEPS);
  const horizon = ladderBot(level)?.horizon;
  const guesses =
    horizon === undefined
      ? random() < (RANDOM_MOVE_CHANCE[level] ?? 0)
      : !seesTheEnd(solvable, horizon, random, budget);
  const considered = guesses ? undefined : ifInReach(() => bestMove(solvable, budget, random));
  return considered ?? moves.at(indexBelow(random, moves.count));
}

function bestMove(solvable: Solvable, budget: Budget, random: Random): string {
  const analysis = solvable.analyse(budget);
  if (analysis.bestMove !== undefined) return analysis.bestMove;
  // One winning move is found whatever it costs; others only if they come cheaply.
  const [sure] = analysis.winningMoves(budget);
  if (sure === undefined) return hardestToAnswer(solvable, budget.share(SPARE_STEPS), random);
  const { items } = gather(analysis.winningMoves(budget.share(SPARE_STEPS)), 10 * MOST_CANDIDATES);
  return oneOf(random, items.length > 0 ? items : [sure]);
}

/** In a lost position, the move after which the smallest share of the answers wins. */
function hardestToAnswer(lost: Solvable, budget: Budget, random: Random): string {
  const candidates = shuffled(random, [...spread(lost.position.moves, MOST_CANDIDATES)]);
  let hardest = { move: oneOf(random, candidates), share: Number.POSITIVE_INFINITY };
  for (const move of candidates) {
    const share = ifInReach(() => winningShare(lost.after(move), budget)) ?? hardest.share;
    if (share < hardest.share) hardest = { move, share };
  }
  return hardest.move;
}

function winningShare(won: Solvable, budget: Budget): number | undefined {
  const { count } = won.position.moves;
  // Ending the game tests nobody: it is worse than leaving answers that all win.
  if (count === 0n) return 2;
  const { items, complete } = gather(won.analyse(budget).winningMoves(budget), MOST_CANDIDATES);
  return complete ? Math.max(items.length / Number(count), HARD_ENOUGH) : undefined;
}
