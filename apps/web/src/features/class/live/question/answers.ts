import type { Position } from "@lastmove/engine";
import type { Question } from "@lastmove/protocol";
import { stepsFrom } from "@/boards/steps";
import { capitalised } from "@/ui/capitalised";

export const NO_WINNING_MOVE = "There is none";

/** A line of the tally. Its letter joins it to its count on the board. */
export type Answer = NonNullable<Question["tally"]>[number] & { readonly letter: string };

/** A to Z, then A2 to Z2, and so on. */
export function lettered(tally: Question["tally"] = []): Answer[] {
  return tally.map((line, at) => ({
    ...line,
    letter: String.fromCharCode(65 + (at % 26)) + (at < 26 ? "" : Math.floor(at / 26) + 1),
  }));
}

export function answerInWords(position: Position, move: string | null): string {
  return move === null
    ? NO_WINNING_MOVE
    : capitalised(stepsFrom(position, [move])[0]?.words ?? move);
}
