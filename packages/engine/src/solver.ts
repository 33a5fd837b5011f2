/** The solvers, their reasons and the bots. */
export { chooseMove } from "./bots/move";
export { type SeatWish, seatBot } from "./bots/seating";
export { firstProof, HEADLINES, reasonInWords } from "./reasons/explain";
export type * from "./reasons/reasons";
export type { Stop } from "./solving/budget";
export type { Reply } from "./solving/replies";
export { type SolveOptions, solve, type Verdict } from "./solving/verdict";
