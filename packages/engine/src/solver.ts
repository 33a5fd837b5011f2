/** The solvers, the bots and the puzzles. */
export { chooseMove } from "./bots/move";
export { type SeatWish, seatBot } from "./bots/seating";
export { dailyPuzzle, makePuzzle, type PuzzleWish } from "./puzzles/puzzles";
export type { Stop } from "./solving/budget";
export type { Reply } from "./solving/replies";
export { type SolveOptions, solve, type Verdict } from "./solving/verdict";
