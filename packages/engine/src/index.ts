/** The rules of every game. The solvers are a separate export, so a match page loads none. */

export { max, min } from "./base/arithmetic";
export { between, indexBelow, oneOf, type Random, seededRandom, several } from "./base/random";
export {
  type Failure,
  fail,
  ok,
  type Problem,
  type ProblemCode,
  type Result,
  unwrap,
} from "./base/result";
export { counted, figure, listed, nearest, quoted } from "./base/words";
export { commonLevels } from "./bots/common-levels";
export { LADDER, type LadderBot, ladderBot, ladderBotNear } from "./bots/ladder";
export { needsVetting, readMatchSetup } from "./catalogue/match-setup";
export { findGame, GAMES, randomSetup, readSetup, replay } from "./catalogue/setup";
export { FREE, type Grid, HOLE, LONGEST_SIDE_ON_BOARD, readGrid, writeGrid } from "./families/grid";
export { MOST_HEAPS_ON_BOARD } from "./families/heaps";
export {
  FRESH,
  FRESH_LEVELS,
  FRESH_SEEDS,
  type FreshLevel,
  type FreshWish,
  wishOfDay,
} from "./fresh/wish";
export { suggestStart } from "./lab/start";
export { type Place, placeOfFault } from "./language/fault";
export { FUNCTION_NAMES } from "./language/functions";
export { readRule } from "./language/program";
export { cellAt, columnName, writeCell } from "./notation/cells";
export { gameOfSetup, type Line, LONGEST_LINE, sumLine, writeLine } from "./notation/line";
export {
  type Amounts,
  includes,
  largest,
  members,
  readAmounts,
  sizeOf,
  toRanges,
  upTo,
  writeRanges,
} from "./notation/lists";
export { readLoneNumber } from "./notation/numbers";
export { readTranscript, type Transcript, writeTranscript } from "./notation/transcript";
export { plain } from "./notation/typing";
export { each, type MoveList } from "./rules/moves";
export type { Position, Step } from "./rules/position";
export type { Game, GameOption, Scale } from "./rules/rules";
export type { Outcome } from "./rules/state";
export { MOST_PARTS_IN_A_MATCH, partsOf, partTitle, SUM, whyNotAPart } from "./rules/sum";
export type * from "./rules/views";
