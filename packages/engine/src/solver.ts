/** The solvers, the bots and the puzzles. */

export type { Stop } from "./base/budget";
export { chooseMove } from "./bots/move";
export { outcomeOf, type SeatWish, seatBot, vetSetup } from "./bots/seating";
export type { Conjecture } from "./catalogue/conjecture";
export { type SolveOptions, solve, type Verdict } from "./catalogue/verdict";
export { dealFresh, type FreshGame, freshStarts } from "./fresh/deal";
export { type DuelDeal, type DuelWish, dealDuel } from "./fresh/duel";
export { type Judgement, judgeGuess } from "./lab/guess";
export { type Counts, losingIn } from "./lab/losing";
export {
  gridOf,
  isPairSetup,
  type PairTable,
  pairTableOf,
  tableOf,
  type ValueTable,
} from "./lab/table";
export { dailyPuzzle, makePuzzle, type PuzzleWish } from "./puzzles/puzzles";
export { DRAWN, type Pattern } from "./solving/patterns";
export type { Reply } from "./solving/replies";
export { timedStop } from "./solving/timing";
