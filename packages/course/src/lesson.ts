import type { Position, Random } from "@lastmove/engine";
import type { Reason } from "@lastmove/engine/reasons";

/** Small positions, of which the learner marks the losing ones. The solver checks them. */
export interface Strip {
  readonly question: string;
  /** The learner writes each position's Grundy value instead. It must be a single digit. */
  readonly asksValues?: true;
  readonly cells: readonly { readonly label: string; readonly setup: string }[];
}

/** A false claim, refuted by beating the bot from one of the setups. */
export interface Flaw {
  readonly claim: string;
  readonly task: string;
  readonly setups: readonly string[];
  readonly learnerStarts: boolean;
  readonly level?: string;
  readonly refutation: string;
}

/** The text beside a board, which must match that board's numbers. */
export interface Guidance {
  readonly title: string;
  /** The first hint. */
  readonly smallCase: { readonly text: string; readonly setup: string };
  /** The last hint. */
  readonly pattern: string;
}

export interface Lesson extends Guidance {
  readonly slug: string;
  readonly setup: string;
  /** Smaller problems to try first. */
  readonly warmUps?: readonly string[];
  readonly story: string;

  /** The second hint. */
  readonly strip: Strip;

  /** Starts "Go first" or "Go second". A test checks it, and any move or count in it, against the solver. */
  readonly answer: string;
  readonly proof: readonly string[];
  /** Which of the verdict's reasons to draw, if not those of its simplest proof. */
  readonly picture?: Reason["kind"];
  readonly flaws?: readonly Flaw[];

  /** Where no choice matters, winning shows nothing, so the learner predicts the length instead. */
  readonly finish: "win" | "predict";
  /** The same idea with other numbers. */
  fresh(random: Random): string;
  /** For such a setup, the words to use in place of those that hold only for the lesson's own numbers. */
  reword?(start: Position): Partial<Guidance>;
}

/** A chapter's slug. Classes store progress by it, so it never changes. */
export type Idea = "pairing" | "misere" | "backwards" | "mirror" | "no-choice" | "nim" | "values";

export interface Chapter {
  readonly slug: Idea;
  readonly title: string;
  readonly idea: string;
  readonly lessons: readonly Lesson[];
}

/** A strip with one cell for each number from `low` to `high`. */
export function numberStrip(
  question: string,
  low: number,
  high: number,
  setupOf: (number: number) => string,
): Strip {
  const numbers = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  return {
    question,
    cells: numbers.map((number) => ({ label: `${number}`, setup: setupOf(number) })),
  };
}

/** A strip of values to work out, from 0 up to `high`. */
export function valueStrip(
  question: string,
  high: number,
  setupOf: (number: number) => string,
): Strip {
  return { ...numberStrip(question, 0, high, setupOf), asksValues: true };
}

export function heapStrip(options: string, high: number): Strip {
  return numberStrip(
    "It is your turn, with this many left. Mark the numbers from which you lose.",
    1,
    high,
    (size) => `subtraction ${size} ${options}`,
  );
}

export function raceStrip(options: string, low: number, high: number): Strip {
  return numberStrip(
    "It is your turn, at this total. Start from the largest, and mark the totals from which you lose.",
    low,
    high,
    (total) => `race ${total} ${options}`,
  );
}

/** A strip of one game's positions, each labelled as it is written. */
export function positionStrip(
  question: string,
  game: string,
  positions: readonly string[],
  ...options: readonly string[]
): Strip {
  return {
    question,
    cells: positions.map((position) => ({
      label: position.replace("x", "×").replaceAll(" ", "·"),
      setup: [game, position, ...options].join(" "),
    })),
  };
}

export function boardStrip(game: string, sizes: readonly string[]): Strip {
  return positionStrip(
    "You move first on an empty board of this size. Mark the boards on which you lose.",
    game,
    sizes,
  );
}
