import { fail, type Result } from "../base/result";
import { type Line, readParts, SUM_NAME } from "../notation/line";
import { plain } from "../notation/typing";
import { joined, type MoveList, mapped } from "./moves";
import type { Position } from "./position";
import type { Game } from "./rules";

export const MOST_PARTS_IN_A_MATCH = 4;

/** It is not among the games, since it has no position or options of its own. */
export const SUM: Game = {
  name: SUM_NAME,
  title: "Sum of games",
  tagline: "Several games at once. Move in any one.",
  family: "sum",
  example: "nim 3 4 + divide 200 + cram 3x3",
  options: [],
  allowsMisere: true,
};

/** Why the game has no Grundy values, and so cannot be a part, if it cannot. */
export function whyNotAPart({
  title,
  partisan,
  allowsMisere,
  decidedBy = "the score",
}: Game): string | undefined {
  if (partisan) return `${title} cannot be in a sum: its two players have different moves.`;
  return allowsMisere
    ? undefined
    : `${title} cannot be in a sum: it is decided by ${decidedBy}, not by the last move.`;
}

/** Reads a sum's parts with `read`, and refuses those that cannot be parts. */
export function readSumParts<Part>(
  lines: readonly Line[],
  read: (line: Line) => Result<Part>,
  gameOf: (part: Part) => Game,
): Result<Part[]> {
  return readParts(lines, (line) => {
    const part = read(line);
    const refusal = part.ok ? whyNotAPart(gameOf(part.value)) : undefined;
    return refusal === undefined ? part : fail("invalid", refusal);
  });
}

/** `2/1:100` is the move `1:100` in the second part, whose `index` is 1. */
export function writeSumMove(index: number, move: string): string {
  return `${index + 1}/${move}`;
}

export function readSumMove(text: string): { index: number; move: string } | undefined {
  const [, part, move] = /^([1-9]\d{0,8}) ?\/(.+)$/.exec(plain(text)) ?? [];
  return move === undefined ? undefined : { index: Number(part) - 1, move };
}

export function sumMoves(lists: readonly MoveList<string>[]): MoveList<string> {
  return joined(lists.map((moves, index) => mapped(moves, (move) => writeSumMove(index, move))));
}

/** The game's title, with the part's number where the sum holds that game twice. */
export function partTitle(parts: readonly Position[], index: number): string {
  const game = parts[index]?.game;
  const isRepeated = parts.some((part, at) => at !== index && part.game === game);
  return `${game?.titleAsPart ?? game?.title}${isRepeated ? ` (${index + 1})` : ""}`;
}

/** The games of a sum, or else the position alone. */
export function partsOf(position: Position): readonly Position[] {
  return position.parts ?? [position];
}
