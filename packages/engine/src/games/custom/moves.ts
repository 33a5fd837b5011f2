import { ok, type Result } from "../../base/result";
import { figure } from "../../base/words";
import { digitsLimit } from "../../families/parts";
import type { Goal, Pieces } from "../../language/clause";
import { catchRuleFault } from "../../language/fault";
import {
  MOST_STEPS,
  type Option,
  optionsOf,
  Receiver,
  scoreOfMove,
  writeResult,
} from "../../language/moves";
import type { Whole } from "../../language/numbers";
import type { Run } from "../../language/program";
import { numbersIn, type Part, sizeOfPart } from "../../language/row";
import { listOf, type MoveList, mapped } from "../../rules/moves";
import type { Charge } from "../../rules/rules";
import { type KnownMoves, subtractionMoves } from "./known-moves";
import type { Custom } from "./state";

/** What listing one part's moves may cost on a board, so that checking a move is always quick. */
export const MOST_STEPS_ON_BOARD = 4_000;
export const MOST_PARTS_ON_BOARD = 60;
const MOST_MOVES_ON_BOARD = 1_000;
const MOST_ENTRIES_ON_BOARD = 100;
/** With the number of its part, it must fit a message to the server. */
const LONGEST_RESULT = 990;

/** All that a part's moves depend on. */
type Mover = Pick<Custom, "program" | "turn" | "knownMovesOf">;

function asOptions(known: KnownMoves, size: Whole): MoveList<Option> {
  return mapped(known.resultsOf(BigInt(size)), (into) => ({ into, score: 0 }));
}

export function listWithin(
  { program, turn }: Mover,
  part: Part,
  how: Run,
): Result<MoveList<Option>> {
  const { amounts: take } = program;
  if (take === undefined || typeof part === "object")
    return catchRuleFault(() => listOf(optionsOf(program, part, { ...how, turn })));
  how.charge?.(take.length);
  return ok(asOptions(subtractionMoves(take), part));
}

/** A part whose moves cannot be listed has none to offer, unless its game is known. The solver and `boardLimit` say why. */
export function listable(mover: Mover, part: Part, charge?: Charge): MoveList<Option> {
  const options = listWithin(mover, part, { limit: MOST_STEPS, charge });
  if (options.ok) return options.value;
  const known = mover.knownMovesOf?.(mover.program);
  return known && typeof part !== "object" ? asOptions(known, part) : listOf([]);
}

/** Whether a part is known to have no move. That needs no list of distinct moves. */
export function isStuck({ program, turn }: Mover, part: Part, charge?: Charge): boolean {
  if (program.amounts !== undefined && typeof part !== "object")
    return part < (program.amounts[0]?.low ?? 0n);
  const finder = new Receiver(() => {
    program.isDone = true;
  });
  const { ok: isListed } = catchRuleFault(() =>
    program.run(part, finder, { limit: MOST_STEPS_ON_BOARD, turn, charge }),
  );
  return isListed && !program.isDone;
}

function isKnownMove(known: KnownMoves, part: Part, into: Pieces | Goal): boolean {
  if (
    typeof into === "string" ||
    [part, ...into].some((piece) => typeof piece === "object" || piece < 0)
  )
    return false;
  const [size = 0n, ...pieces] = [part, ...into].flatMap(numbersIn).map(BigInt);
  return known.allows(size, pieces);
}

/** What the move scores, or undefined if it is not a move. */
export function judgeMove(
  { program, turn, knownMovesOf }: Mover,
  part: Part,
  into: Pieces | Goal,
): Result<Whole | undefined> {
  const judgedBy = (known: KnownMoves): Result<0 | undefined> =>
    ok(isKnownMove(known, part, into) ? 0 : undefined);
  if (program.amounts !== undefined) return judgedBy(subtractionMoves(program.amounts));
  const byRule = catchRuleFault(() =>
    scoreOfMove(program, part, into, { limit: MOST_STEPS, turn }),
  );
  const known = byRule.ok ? undefined : knownMovesOf?.(program);
  return known ? judgedBy(known) : byRule;
}

/** Why one part cannot be shown and played, if it cannot. */
function partLimit(mover: Mover, part: Part, charge?: Charge): string | undefined {
  if (sizeOfPart(part) > MOST_ENTRIES_ON_BOARD + 1)
    return `A board shows rows of at most ${MOST_ENTRIES_ON_BOARD} entries.`;
  const options = listWithin(mover, part, { limit: MOST_STEPS_ON_BOARD, charge });
  if (!options.ok) return options.error.message;
  const { count, at } = options.value;
  if (count > MOST_MOVES_ON_BOARD)
    return `A board shows at most ${figure(MOST_MOVES_ON_BOARD)} moves for one part.`;
  for (let index = 0n; mover.program.amounts === undefined && index < count; index++) {
    if (isTooLong(at(index).into))
      return `On a board, a move may have at most ${LONGEST_RESULT} characters.`;
  }
  return numbersLimit(numbersIn(part));
}

function isTooLong(into: Pieces | Goal): boolean {
  if (typeof into === "string" || into.every((piece) => typeof piece === "number")) return false;
  // Writing is costly, and a row may share its entries.
  return (
    into.some((piece) => sizeOfPart(piece) > LONGEST_RESULT / 2) ||
    writeResult(into).length > LONGEST_RESULT
  );
}

function numbersLimit(numbers: readonly Whole[]): string | undefined {
  return digitsLimit(
    numbers.flatMap((number) => (typeof number === "number" ? [] : number < 0n ? -number : number)),
  );
}

export function boardLimit(state: Custom, charge?: Charge): string | undefined {
  if (state.parts.length > MOST_PARTS_ON_BOARD)
    return `A board shows at most ${MOST_PARTS_ON_BOARD} parts.`;
  for (const part of state.after ? [] : state.parts) {
    const limit = partLimit(state, part, charge);
    if (limit !== undefined) return limit;
  }
  return numbersLimit(state.scores);
}
