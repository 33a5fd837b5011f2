import { sum } from "../../base/arithmetic";
import { several } from "../../base/random";
import { fail, ok, type Result } from "../../base/result";
import { quoted } from "../../base/words";
import { sidesLimit } from "../../families/grid";
import { noSuchPart, readPartMove } from "../../families/parts";
import { readItems, readNumbers } from "../../notation/numbers";
import { unwrapped } from "../../notation/typing";
import { joined, type MoveList } from "../../rules/moves";
import { lastMoveGoal, type Rules } from "../../rules/rules";
import type { BarsView } from "../../rules/views";

export interface Piece {
  readonly rows: bigint;
  readonly columns: bigint;
}

export type Pieces = readonly Piece[];

/** The piece, counted from 0, and the two that take its place. */
export interface Break {
  readonly piece: number;
  readonly into: readonly [Piece, Piece];
}

const MOST_SQUARES_ON_BOARD = 400;

export function squaresIn(pieces: Pieces): bigint {
  return sum(pieces.map(({ rows, columns }) => rows * columns));
}

function readPieces(text: string): Result<Piece[]> {
  const items = readItems(
    unwrapped(text)
      .replace(/ ?(x|\*|by) ?/g, "x")
      .replaceAll("+", " "),
  );
  if (!items.ok) return items;
  const odd = items.value.find((item) => !/^[^x]+x[^x]+$/.test(item));
  if (odd !== undefined || items.value.length === 0) {
    return fail(
      "invalid",
      `${quoted(odd ?? text)} is not a piece. Write rows by columns, as in 4x6.`,
    );
  }
  const sides = readNumbers(items.value.join(" ").replaceAll("x", " "));
  if (!sides.ok) return sides;
  if (sides.value.includes(0n)) return fail("invalid", "A piece needs a row and a column.");
  const side = (index: number): bigint => sides.value[index] ?? 0n;
  return ok(items.value.map((_, at) => ({ rows: side(2 * at), columns: side(2 * at + 1) })));
}

function writePiece({ rows, columns }: Piece): string {
  return `${rows}x${columns}`;
}

function split(whole: Piece, after: keyof Piece, count: bigint): Break["into"] {
  return [
    { ...whole, [after]: count },
    { ...whole, [after]: whole[after] - count },
  ];
}

/** A break and its mirror image are one move, listed with the smaller piece first. */
function breaks(whole: Piece, piece: number, after: keyof Piece): MoveList<Break> {
  return {
    count: whole[after] / 2n,
    at: (index) => ({ piece, into: split(whole, after, index + 1n) }),
  };
}

function sizes(pieces: Pieces): BarsView["pieces"] {
  return pieces.map(({ rows, columns }) => ({ rows: Number(rows), columns: Number(columns) }));
}

export const chocolate: Rules<Pieces, Break> = {
  game: {
    name: "chocolate",
    title: "Chocolate",
    tagline: "Snap the bar into single squares.",
    family: "bars",
    example: "chocolate 4x6",
    options: [],
    allowsMisere: true,
  },
  read: ({ position }) => readPieces(position),
  write: (pieces) => ({ position: pieces.map(writePiece).join(" "), options: {} }),
  readMove(text) {
    const parts = readPartMove(text, "1:4x2+4x4");
    if (!parts.ok) return parts;
    const into = readPieces(parts.value[1]);
    if (!into.ok) return into;
    const [first, second, third] = into.value;
    return first && second && !third
      ? ok({ piece: parts.value[0], into: [first, second] })
      : fail("illegal-move", "A break makes two pieces, as in 1:4x2+4x4.");
  },
  writeMove: ({ piece, into }) => `${piece + 1}:${into.map(writePiece).join("+")}`,
  asListed: ({ piece, into: [first, second] }) => ({
    piece,
    into: squaresIn([first]) <= squaresIn([second]) ? [first, second] : [second, first],
  }),
  moves: (pieces) =>
    joined(
      pieces.flatMap((whole, at) => [breaks(whole, at, "rows"), breaks(whole, at, "columns")]),
    ),
  play(pieces, { piece, into: [first, second] }) {
    const whole = pieces[piece];
    if (whole === undefined) return noSuchPart(pieces, "piece");
    const fits = (cut: keyof Piece, kept: keyof Piece): boolean =>
      first[kept] === whole[kept] &&
      second[kept] === whole[kept] &&
      first[cut] + second[cut] === whole[cut];
    return fits("rows", "columns") || fits("columns", "rows")
      ? ok(pieces.toSpliced(piece, 1, first, second))
      : fail("illegal-move", `${writePiece(whole)} does not break into those two pieces.`);
  },
  howToMove: () => "Break one piece along a groove.",
  goal: (_, misere) => lastMoveGoal("makes the last break", misere),
  narrate(pieces, { piece, into }) {
    const [whole, ...halves] = [pieces[piece] ?? into[0], ...into].map((one) =>
      writePiece(one).replace("x", "×"),
    );
    return `break ${whole} into ${halves.join(" and ")}`;
  },
  view: (pieces) => ({
    family: "bars",
    pieces: sizes(pieces),
    move(piece, after, count) {
      const whole = pieces[piece];
      if (whole === undefined) throw new RangeError("There is no such piece.");
      return chocolate.writeMove({ piece, into: split(whole, after, BigInt(count)) });
    },
  }),
  boardLimit: (pieces) =>
    squaresIn(pieces) > MOST_SQUARES_ON_BOARD
      ? `A board shows at most ${MOST_SQUARES_ON_BOARD} squares of chocolate.`
      : sizes(pieces).map(sidesLimit).find(Boolean),
  random: (random, scale) =>
    several(random, 2, Math.max(1, scale - 1), scale + (scale === 2 ? 1 : 2)).join("x"),
};
