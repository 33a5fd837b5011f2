import type { Grid } from "../families/grid";
import type { Cell } from "../notation/cells";

/**
 * Why a verdict holds, as data: one kind per technique. Words and pictures are made from these.
 * Heaps are counted from 1, and numbers that may be huge are strings.
 */
export type Reason =
  | NimSumReason
  | ColumnCountsReason
  | PeriodReason
  | LeadingDigitReason
  | FixedLengthReason
  | SymmetryReason
  | GreedyReason
  | SplittingReason
  | GoldenPairsReason
  | GoldenRatioReason
  | ZeckendorfReason
  | StealingReason
  | SumReason
  | SearchReason;

/** A reason lists the first few of a position's parts, and counts the rest. */
interface Sampled {
  readonly omitted: number;
}

export interface NimSumReason extends Sampled {
  readonly kind: "nim-sum";
  /** Whether the heaps themselves are summed, or the values that an earlier reason gave them. */
  readonly of: "heaps" | "values";
  readonly values: readonly string[];
  readonly sum: string;
  /** Under misère, whether two or more values are above 1, one is, or none is. */
  readonly misere?: "as-normal" | "turning" | "ones";
  /** The change of value that the first winning move makes. */
  readonly fix?: { readonly heap: number; readonly from: string; readonly to: string };
}

/** Each part of a sum as the Nim heap that it is worth. A `nim-sum` of those values follows it. */
export interface SumReason {
  readonly kind: "sum";
  /** Every part meets Ferguson's condition, so the sum is played like misère Nim. */
  readonly misere?: true;
  readonly parts: readonly {
    readonly title: string;
    readonly setup: string;
    readonly value: string;
    /** Under misère a part's heaps are not added up first: each stays a Nim heap of its own. */
    readonly heaps?: { readonly values: readonly string[] } & Sampled;
    /** Why the part has that value, in normal play. */
    readonly reasons: readonly Reason[];
  }[];
}

/** The mover loses when every count is a multiple of one more than `most`. */
export interface ColumnCountsReason extends Sampled {
  readonly kind: "column-counts";
  readonly heaps: readonly string[];
  /** The most heaps that a move may change. */
  readonly most: string;
  /** The number of 1s in each binary column, from the units up. */
  readonly counts: readonly number[];
  readonly balanced: boolean;
  /** Under misère: whether more than `most` heaps are above 1, some are, or none is. */
  readonly misere?: "as-normal" | "turning" | "ones";
  /** What the first winning move leaves of `heaps`, if that was cheap to find. */
  readonly target?: readonly string[];
}

export interface PeriodReason extends Sampled {
  readonly kind: "period";
  /** A string only when a float could not hold it. */
  readonly period: number | string;
  readonly preperiod: number;
  /** The remainders at which a lone heap is lost, as a list such as `0,2`, unless it is very long. */
  readonly losing?: string;
  /** The losing heaps below the preperiod, as a list, if a move can reach below it. */
  readonly early?: string;
  readonly losingValue: 0 | 1;
  /** Whether every move has an answer that makes the two total one period. */
  readonly rounds: boolean;
  readonly heaps: readonly {
    readonly size: string;
    readonly remainder: string;
    readonly value: string;
  }[];
  /** The first values, from a heap of 0. */
  readonly values: readonly number[];
  /** In a race, the "heap" is the distance to this total: the finish, or under misère one short. */
  readonly goal?: { readonly total: string; readonly isFinish: boolean };
}

export interface LeadingDigitReason extends Sampled {
  readonly kind: "leading-digit";
  readonly base: number;
  /** The value of a number, by its first digit. */
  readonly valueByDigit: readonly number[];
  /** A lone number is then lost at value 1, not 0. */
  readonly misere?: true;
  readonly numbers: readonly {
    readonly number: string;
    readonly digits: string;
    readonly value: number;
  }[];
}

export interface BinaryPile {
  readonly size: string;
  readonly binary: string;
  readonly ones: number;
  readonly finalZeros: number;
}

/** Each move lowers the `counter` by one, so exactly `moves` moves are left. */
export type FixedLengthReason = {
  readonly kind: "fixed-length";
  readonly moves: string;
  readonly misere?: true;
} & (
  | { readonly counter: "none" }
  | { readonly counter: "cells" }
  | { readonly counter: "lines"; readonly rows: number; readonly columns: number }
  | { readonly counter: "pieces"; readonly pieces: number; readonly squares: string }
  | ({ readonly counter: "bits"; readonly piles: readonly BinaryPile[] } & Sampled)
);

export const NO_MOVE_LEFT: Reason = { kind: "fixed-length", counter: "none", moves: "0" };

export type SymmetryReason = EqualHeapsReason | HalfTurnReason;

export interface EqualHeapsReason {
  readonly kind: "symmetry";
  readonly mirror: "heaps";
  readonly heaps: readonly string[];
  /** The heaps that are equal, after `levelling` if the mover wins. */
  readonly pairs: readonly (readonly [number, number])[];
  readonly levelling?: { readonly heap: number; readonly to: string };
}

export interface HalfTurnReason {
  readonly kind: "symmetry";
  readonly mirror: "half-turn";
  readonly piece: "token" | "domino";
  readonly board?: Grid;
  /** The move after which the mover is the one who mirrors. */
  readonly opening?: { readonly cells: readonly number[]; readonly takes: "centre" | "image" };
}

export interface GreedyReason extends Sampled {
  readonly kind: "greedy";
  /** The cards in the order that best play takes them, the mover's first. */
  readonly order: readonly string[];
  /** The mover's, then the opponent's. */
  readonly sums: readonly [string, string];
  readonly finalSums: readonly [string, string];
}

/** The values of heaps that may fall into two pieces. */
export interface SplittingReason extends Sampled {
  readonly kind: "splitting";
  readonly heaps: readonly { readonly size: string; readonly value: number }[];
  /** The first values, from a heap of 0. */
  readonly values: readonly number[];
  /** Only ever a proved one. */
  readonly cycle?: { readonly period: number; readonly preperiod: number };
  /** What the first winning move leaves of its heap, if that is two pieces. */
  readonly pieces?: SplittingReason["heaps"];
}

export interface GoldenPairsReason {
  readonly kind: "golden-pairs";
  readonly heaps: readonly [string, string];
  /** The first lost pairs, the smaller heap first. */
  readonly pairs: readonly (readonly [number, number])[];
  /** The lost pair that the first winning move leaves. */
  readonly target?: readonly [string, string];
  /** Then (0, 1) and (2, 2) stand in place of the first two pairs. */
  readonly misere?: true;
}

export interface GoldenRatioReason {
  readonly kind: "golden-ratio";
  readonly smaller: string;
  readonly larger: string;
  /** Whether one heap divides the other, or else how their ratio stands to the golden one. */
  readonly stands: "multiple" | "above" | "below";
  readonly misere?: true;
}

export interface ZeckendorfReason extends Sampled {
  readonly kind: "zeckendorf";
  readonly size: string;
  /** The Fibonacci numbers that sum to the heap, smallest first. */
  readonly terms: readonly string[];
  /** The most that the mover may take. */
  readonly most: string;
  /** Then the last stone is set aside, and `size` is the rest. */
  readonly misere?: true;
}

/** Every move includes the `corner`, so the mover can steal any winning answer to taking it alone. */
export interface StealingReason {
  readonly kind: "stealing";
  readonly corner: Cell;
  readonly board?: Grid;
}

export interface SearchReason extends Sampled {
  readonly kind: "search";
  /** The heaps or regions that were searched apart. A region's size is its number of cells. */
  readonly parts: readonly {
    readonly size: string;
    readonly value?: string;
    readonly cells?: readonly number[];
  }[];
  readonly board?: Grid;
  /** For a lone heap, the value at which it is lost. */
  readonly losingValue?: 0 | 1;
  readonly goal?: PeriodReason["goal"];
  /** Whole positions were searched, since under misère values do not add. */
  readonly misere?: true;
  /** Whole positions were searched, since the rule has scores, goals or different moves for the two players. */
  readonly whole?: { readonly margin?: string };
  /** Why the outcome is unknown. */
  readonly gaveUp?: string;
}

const MOST_PARTS = 12;
const MOST_CELLS_SKETCHED = 400;

export function sample<Part>(
  parts: readonly Part[],
  most = MOST_PARTS,
): { shown: Part[]; omitted: number } {
  return { shown: parts.slice(0, most), omitted: Math.max(0, parts.length - most) };
}

/** The board, for a reason's picture, if it is small enough to draw. */
export function sketch(board: Grid): { board?: Grid } {
  return board.cells.length <= MOST_CELLS_SKETCHED ? { board } : {};
}
