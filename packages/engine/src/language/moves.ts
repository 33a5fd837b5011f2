import type { Whole } from "./numbers";
import { type Part, type Program, type Sink, writePart } from "./program";

/** What a part becomes: one part, or several after a split. */
export type Pieces = readonly Part[];

/** For one part. It bounds the memory of a list of moves, and the time between looks at the budget. */
export const MOST_STEPS = 3_000_000;

export function keyOf(part: Part): number | string {
  return typeof part === "number" ? part : writePart(part);
}

export function byPart(a: Part, b: Part): number {
  if (typeof a !== "object" && typeof b !== "object") return a < b ? -1 : a > b ? 1 : 0;
  const [first, second] = [[a].flat(), [b].flat()];
  return (
    first.length - second.length ||
    (first.map((entry, at) => byPart(entry, second[at] ?? 0)).find((order) => order !== 0) ?? 0)
  );
}

/** A split leaves no empty pieces behind, but an emptied part keeps its place. */
export function withoutEmpties(pieces: Pieces): Pieces {
  const kept = pieces.filter((piece) => piece !== 0);
  return kept.length > 0 ? kept : [0];
}

export function writePieces(pieces: Pieces): string {
  return pieces.map(writePart).join("+");
}

class Collector implements Sink {
  readonly moves: Pieces[] = [];

  one(number: Whole): void {
    this.moves.push([number]);
  }

  two(first: Whole, second: Whole): void {
    this.moves.push([first, second]);
  }

  any(parts: Part[]): void {
    this.moves.push(parts);
  }
}

/** Every move of a part as the rule gives it, repeats included, and the steps that it took. */
export function rawMoves(
  program: Program,
  part: Part,
  limit: number,
): { moves: Pieces[]; steps: number } {
  const collector = new Collector();
  return { steps: program.run(part, collector, limit), moves: collector.moves };
}

/** The distinct moves of a part, each with its smaller piece first. */
export function movesOf(program: Program, part: Part, limit: number): Pieces[] {
  const listed = rawMoves(program, part, limit).moves.map((pieces) =>
    withoutEmpties(pieces).toSorted(byPart),
  );
  return [...new Map(listed.map((pieces) => [writePieces(pieces), pieces])).values()];
}
