/** The numbers of a setup, as a lesson speaks of them. */
import {
  each,
  largest,
  type Position,
  partsOf,
  readAmounts,
  readSetup,
  unwrap,
} from "@lastmove/engine";

/** The smallest move plus the largest, where every amount from 1 up is allowed. */
function roundOf(amounts: string | undefined): number {
  return Number(largest(unwrap(readAmounts("amounts", amounts ?? "", 1n)))) + 1;
}

export function heapsOf({ line }: Position): number[] {
  return line.position.split(" ").map(Number);
}

/** The first number of a sum's first game. */
export function firstNumberOf(start: Position): number {
  return partsOf(start).flatMap(heapsOf)[0] ?? 0;
}

export function stonesOf(start: Position): { stones: number; round: number } {
  return { stones: heapsOf(start)[0] ?? 0, round: roundOf(start.line.options.take) };
}

export function raceOf({ line: { options } }: Position): { finish: number; round: number } {
  return { finish: Number(options.to), round: roundOf(options.add) };
}

export function cardsOf({ moves, line }: Position): { rounds: number; headStart: number } {
  return { rounds: Number(moves.count) / 2, headStart: Number(line.options.sums?.split(",")[1]) };
}

/** "200, 400, 800", or for a sum "10 + 5" */
export function positionPart(setup: string): string {
  return partsOf(unwrap(readSetup(setup)))
    .map(({ line }) => line.position.replaceAll(" ", ", "))
    .join(" + ");
}

/** What each move leaves, labelled as in a strip: "4", "1·3". */
export function leftByMoves(setup: string): string[] {
  const start = unwrap(readSetup(setup));
  return [...each(start.moves)].map((move) => heapsOf(unwrap(start.play(move)).position).join("·"));
}

/** "7 by 9" */
export function sidesOf({ line }: Position): string {
  return line.position.replace("x", " by ");
}

/** "8 + 2 + 1" */
export function bundlesOf(heap: number): string {
  const bundles = [...heap.toString(2)].flatMap((digit, at, { length }) =>
    digit === "1" ? [2 ** (length - 1 - at)] : [],
  );
  return bundles.length === 1 ? "a single bundle" : bundles.join(" + ");
}
