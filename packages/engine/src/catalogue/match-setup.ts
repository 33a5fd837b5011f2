import { type Failure, fail, type Result } from "../base/result";
import { figure } from "../base/words";
import { readGrid, sidesLimit } from "../families/grid";
import { MOST_DIGITS_ON_BOARD } from "../families/parts";
import { RULES } from "../games/rules";
import { readTitledLine } from "../notation/game-names";
import type { Line } from "../notation/line";
import { holdsMoreNumbersThan, powersExceed } from "../notation/written-size";
import type { Position } from "../rules/position";
import type { Game } from "../rules/rules";
import { findEntry } from "../rules/state";
import { partsOf } from "../rules/sum";
import { readPosition } from "../rules/sum-position";
import { GAMES } from "./setup";

/** The fullest board is 400 pieces of chocolate, each of two numbers. */
const MOST_NUMBERS_ON_ANY_BOARD = 1_000;

/**
 * `readSetup` for a stranger's line: the position, if a match can start there and its canonical line has
 * at most `longest` characters. The work grows with the text, and not with what its powers stand for.
 * A position that `needsVetting` must still be vetted, since its rule is not run here.
 */
export function readMatchSetup(text: string, longest: number): Result<Position> {
  const line = readTitledLine(text, GAMES);
  if (!line.ok) return line;
  const read = readPosition(line.value, (one) => {
    const rules = findEntry(RULES, one.game);
    if (!rules.ok) return rules;
    return refusalOfText(one, rules.value.game, longest) ?? rules.value.read(one);
  });
  if (!read.ok) return read;
  const unplayable = needsVetting(read.value) ? undefined : read.value.unplayable;
  if (unplayable !== undefined) return { ok: false, error: unplayable };
  return read.value.setup.length > longest ? tooLong(longest) : read;
}

/** Whether the game, or any part of a sum, has a rule that came with the setup. */
export function needsVetting(position: Position): boolean {
  return partsOf(position).some(({ game }) => game.needsVetting);
}

function refusalOfText(line: Line, game: Game, longest: number): Failure | undefined {
  if (holdsMoreNumbersThan(line.position, MOST_NUMBERS_ON_ANY_BOARD))
    return fail("too-large", "This position has more numbers than a board can show.");
  const grid =
    game.family === "grid" || game.family === "bites" ? readGrid(line.position) : undefined;
  const tooWide = grid?.ok ? sidesLimit(grid.value) : undefined;
  if (tooWide !== undefined) return fail("too-large", tooWide);
  // A rule keeps its powers as they are written.
  const lists = game.options.filter(({ kind }) => kind !== "rule");
  const numbers = [line.position, ...lists.map(({ name }) => line.options[name] ?? "")].join(" ");
  return powersExceed(numbers, MOST_DIGITS_ON_BOARD, longest) ? tooLong(longest) : undefined;
}

function tooLong(longest: number): Failure {
  return fail(
    "too-large",
    `Written out in full, a setup may have at most ${figure(longest)} characters.`,
  );
}
