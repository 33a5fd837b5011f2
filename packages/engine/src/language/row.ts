import type { Whole } from "./numbers";

/** A number or a row: an independent part of a position, or an entry of a row. */
export type Part = Whole | Row;

/** Counting the entries of the rows inside it. */
export const LARGEST_ROW = 100_000;
export const DEEPEST_ROW = 20;

/** It never changes, so a run of its entries can share them, and costs the same however long it is. */
export class Row {
  static readonly EMPTY: Row = new Row([]);
  /** Its own are the `length` of these from `start`. */
  readonly shared: readonly Part[];
  readonly start: number;
  readonly length: number;
  /** How many entries it has, with those of the rows inside it. */
  readonly size: number;
  /** 1 for a row of numbers. */
  readonly depth: number;
  /** A run of a row of numbers takes this from the whole row, without looking. */
  readonly mayBeNegative: boolean;
  /** Kept by `hashOf`. */
  hash = -1;

  constructor(shared: readonly Part[], start = 0, length = shared.length, whole?: Row) {
    let size = length;
    let depth = 1;
    let mayBeNegative = false;
    if (whole?.depth === 1) mayBeNegative = whole.mayBeNegative;
    else {
      for (let at = start; at < start + length; at++) {
        const entry = shared[at] ?? 0;
        if (typeof entry === "object") {
          size += entry.size;
          depth = Math.max(depth, entry.depth + 1);
          mayBeNegative ||= entry.mayBeNegative;
        } else mayBeNegative ||= entry < 0;
      }
    }
    this.shared = shared;
    this.start = start;
    this.length = length;
    this.size = size;
    this.depth = depth;
    this.mayBeNegative = mayBeNegative;
  }

  at(index: number): Part {
    return this.shared[this.start + index] ?? 0;
  }

  run(from: number, length: number): Row {
    if (length === this.length) return this;
    return length === 0 ? Row.EMPTY : new Row(this.shared, this.start + from, length, this);
  }

  entries(): Part[] {
    return this.shared.slice(this.start, this.start + this.length);
  }
}

export function sizeOfPart(part: Part): number {
  return typeof part === "object" ? 1 + part.size : 1;
}

/** Numbers first, then rows from the shortest. Rows of one length are in dictionary order. */
export function byPart(a: Part, b: Part): number {
  if (typeof a !== "object") return typeof b === "object" || a < b ? -1 : a > b ? 1 : 0;
  if (typeof b !== "object") return 1;
  if (a.length !== b.length) return a.length - b.length;
  if (a.shared === b.shared && a.start === b.start) return 0;
  for (let at = 0; at < a.length; at++) {
    const one = a.at(at);
    const other = b.at(at);
    const order = one === other ? 0 : byPart(one, other);
    if (order !== 0) return order;
  }
  return 0;
}

export function writePart(part: Part): string {
  if (typeof part !== "object") return `${part}`;
  return `(${part.entries().map(writePart).join(",")}${part.length === 1 ? "," : ""})`;
}

const LONGEST_SHOWN = 40;

/** The beginning of a part's text: at least so many characters, if it has them. */
function beginningOf(part: Part, characters: number): string {
  if (typeof part !== "object") return `${part}`;
  let text = "(";
  for (let at = 0; at < part.length && text.length < characters; at++)
    text += `${at > 0 ? "," : ""}${beginningOf(part.at(at), characters - text.length)}`;
  return `${text}${part.length === 1 ? "," : ""})`;
}

/** For a message. It costs little, however large the part is. */
export function writeBriefly(part: Part): string {
  const text = beginningOf(part, LONGEST_SHOWN + 1);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

export function numbersIn(part: Part): Whole[] {
  return typeof part === "object" ? part.entries().flatMap(numbersIn) : [part];
}
