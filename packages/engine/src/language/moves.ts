import type { Goal, Pieces, Sink } from "./clause";
import type { Whole } from "./numbers";
import { PartMap } from "./part-map";
import type { Program, Run } from "./program";
import { byPart, type Part, Row, writePart } from "./row";
import { SHARED_ENTRIES_PER_STEP } from "./row-building";

/** For one part. It bounds the memory of a list of moves. */
export const MOST_STEPS = 3_000_000;
const STEPS_TO_LIST_A_MOVE = 4;

/** A move of one part. */
export interface Option {
  readonly into: Pieces | Goal;
  readonly score: Whole;
}

/** A split leaves no empty pieces behind, but an emptied part keeps its place. */
export function withoutEmpties(pieces: Pieces): Pieces {
  const kept = pieces.filter((piece) => piece !== 0);
  return kept.length > 0 ? kept : [0];
}

/** With its smaller piece first. */
export function inOrder<Into extends Pieces | Goal>(into: Into): Into | Pieces {
  return typeof into === "string" || into.length === 1
    ? into
    : withoutEmpties(into).toSorted(byPart);
}

export function writeResult(into: Pieces | Goal): string {
  return typeof into === "string" ? into : into.map(writePart).join("+");
}

type Receive = (into: Pieces | Goal, score: Whole) => void;

export class Receiver implements Sink {
  readonly any: Receive;

  constructor(receive: Receive) {
    this.any = receive;
  }

  one(number: Whole): void {
    this.any([number], 0);
  }

  two(first: Whole, second: Whole): void {
    this.any([first, second], 0);
  }
}

/** Every move of a part as a rule with no goal gives it, repeats included. */
export function rawMoves(program: Program, part: Part, how: Run): Pieces[] {
  const moves: Pieces[] = [];
  const collector = new Receiver((into) => {
    how.charge?.(1);
    if (typeof into !== "string") moves.push(into);
  });
  program.run(part, collector, how);
  return moves;
}

/**
 * The distinct moves of a part. A move is named by what it leaves, so where several ways leave the same,
 * it scores the most of them. `onEach` is told which of the moves each way is, and its own score.
 */
export function optionsOf(
  program: Program,
  part: Part,
  how: Run,
  onEach?: (index: number, score: Whole) => void,
): Option[] {
  const options: Option[] = [];
  const indexOf = new PartMap<number>();
  const collector = new Receiver((raw, score) => {
    how.charge?.(1 + STEPS_TO_LIST_A_MOVE);
    if (typeof raw !== "string")
      for (const piece of raw)
        if (typeof piece === "object" && piece.size > SHARED_ENTRIES_PER_STEP)
          program.charge(piece.size / SHARED_ENTRIES_PER_STEP);
    const into = inOrder(raw);
    const [only] = into;
    const key =
      typeof into === "string"
        ? into
        : into.length === 1 && typeof only !== "object"
          ? (only ?? 0)
          : new Row(into);
    const index = indexOf.get(key) ?? options.length;
    const earlier = options[index];
    if (earlier === undefined) indexOf.set(key, index);
    if (earlier === undefined || score > earlier.score) options[index] = { into, score };
    onEach?.(index, score);
  });
  program.run(part, collector, how);
  return options;
}

function isSameResult(one: Pieces | Goal, other: Pieces | Goal): boolean {
  if (typeof one === "string" || typeof other === "string") return one === other;
  return (
    one.length === other.length && one.every((piece, at) => byPart(piece, other[at] ?? 0) === 0)
  );
}

/** The score of the move that leaves these pieces, in any order, if there is one. No list of moves is kept. */
export function scoreOfMove(
  program: Program,
  part: Part,
  into: Pieces | Goal,
  how: Run,
): Whole | undefined {
  const wanted = inOrder(into);
  let most: Whole | undefined;
  const finder = new Receiver((raw, score) => {
    if ((most === undefined || score > most) && isSameResult(inOrder(raw), wanted)) most = score;
  });
  program.run(part, finder, how);
  return most;
}
