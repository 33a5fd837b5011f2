import type { Amounts } from "../notation/lists";

/**
 * What a board needs to draw a position and to turn a gesture into move text. There is one view per
 * family of boards, so a new game of an existing family needs no new board.
 */
export type BoardView =
  | StonesView
  | NumbersView
  | TrackView
  | GridView
  | BarsView
  | RowsView
  | BitesView
  | CardsView
  | PartsView
  | SumView;

export type Family = BoardView["family"];

/** The amounts that may be taken or added, and the move that each one is. */
export interface AmountChoice {
  readonly amounts: Amounts;
  move(amount: bigint): string;
}

export interface StonesView {
  readonly family: "stones";
  readonly heaps: readonly (AmountChoice & { readonly size: bigint })[];
  /** Where the same amount may be taken from both of two heaps. */
  readonly both?: AmountChoice;
  /** Where a move may take from up to `most` heaps. Its parts are those heaps' own moves, in order. */
  readonly several?: { readonly most: number; move(parts: readonly string[]): string };
}

/** Heaps laid out as rows of stones, which fall into two when stones go from the middle. */
export interface RowsView {
  readonly family: "rows";
  readonly rows: readonly {
    readonly size: number;
    /** Taking the stones from `from` up to but not including `to`, counted from 0, if that is legal. */
    move(from: number, to: number): string | undefined;
  }[];
  /** The amounts that a move may take. Taking 0 is splitting at a gap. */
  readonly takes: readonly number[];
}

/** A bar that is eaten from the bottom right. Its top left square is poisoned. */
export interface BitesView {
  readonly family: "bites";
  readonly rows: number;
  readonly columns: number;
  /** The squares left in each row. */
  readonly lengths: readonly number[];
  move(row: number, column: number): string | undefined;
}

export interface NumberChoice {
  /** What is done to the number, such as "÷2". */
  readonly label: string;
  readonly result: bigint;
  readonly move: string;
}

export interface NumbersView {
  readonly family: "tiles" | "coins";
  readonly numbers: readonly {
    readonly value: bigint;
    readonly choices: readonly NumberChoice[];
  }[];
}

export interface TrackView extends AmountChoice {
  readonly family: "track";
  readonly total: bigint;
  readonly finish: bigint;
}

/** `barred` is empty, but out of play because of a piece elsewhere. */
export type CellView = "free" | "hole" | "filled" | "barred";

export interface Placement {
  readonly cells: readonly number[];
  readonly move: string;
}

/** Cells are numbered row by row from the top left. */
export interface GridView {
  readonly family: "grid";
  readonly piece: "token" | "rook" | "domino";
  readonly rows: number;
  readonly columns: number;
  readonly cells: readonly CellView[];
  readonly placements: readonly Placement[];
  /** Where the mover's dominoes may lie only one way. */
  readonly direction?: "vertical" | "horizontal";
}

export interface BarsView {
  readonly family: "bars";
  readonly pieces: readonly { readonly rows: number; readonly columns: number }[];
  /** The break of a piece after so many of its rows or columns. */
  move(piece: number, after: "rows" | "columns", count: number): string;
}

export interface PartChoice {
  /** What the part becomes. */
  readonly label: string;
  readonly move: string;
  /** The move as an order, such as "take the 10 from the left end, scoring 10". */
  readonly words: string;
  readonly score: bigint;
  /** In a row, each set of cards, counted from 0, that the move can be made with, those that score most first. A goal has none. */
  readonly ways: readonly (readonly number[])[];
}

/** The parts of a game that is known only by its rule, each with what it can become. */
export interface PartsView {
  readonly family: "parts";
  readonly parts: readonly {
    readonly label: string;
    /** The entries of a row. One that is itself a row is written in brackets. */
    readonly cards?: readonly string[];
    /** A short row that the rule matches whole, as Wythoff's pair. */
    readonly isTuple?: boolean;
    readonly choices: readonly PartChoice[];
  }[];
  /** If the rule scores: the mover's points, then the opponent's. */
  readonly scores?: readonly [bigint, bigint];
}

export interface CardsView {
  readonly family: "cards";
  readonly cards: readonly { readonly value: bigint; readonly move: string }[];
  /** The mover's sum, then the opponent's. */
  readonly sums: readonly [bigint, bigint];
}

/** Several games side by side, each on its own family's board. */
export interface SumView {
  readonly family: "sum";
  readonly parts: readonly {
    readonly title: string;
    readonly rule: string;
    readonly view: Exclude<BoardView, SumView>;
    readonly isFinished: boolean;
    /** The sum's move for one of this part's own. */
    move(partMove: string): string;
  }[];
}
