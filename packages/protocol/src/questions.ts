import type { Outcome } from "@lastmove/engine";

/** A position that is put to the whole class: which move wins, if any does? */
export interface Question {
  readonly id: string;
  readonly setup: string;
  /** Answers can be sent, and changed, only while it is `open`. */
  readonly stage: "open" | "tally" | "truth";
  readonly answered: number;
  /** From the stage `tally`, commonest first. A null move is "there is none". `isRight` comes with the truth. */
  readonly tally?: readonly {
    readonly move: string | null;
    readonly count: number;
    readonly isRight?: boolean;
  }[];
  /** For the player to move. */
  readonly truth?: Outcome;
}

/** A pupil is told of no answer but their own. */
export interface OwnQuestion extends Omit<Question, "answered" | "tally"> {
  readonly answer?: { readonly move: string | null; readonly isRight?: boolean };
}
