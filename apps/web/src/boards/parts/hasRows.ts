import type { PartsView } from "@lastmove/engine";

const LONGEST_TUPLE = 4;

/** Whether to draw cards. A short tuple whose moves are all told whole, as Wythoff's are, is quicker to play as a tile. */
export function hasRows({ parts }: PartsView): boolean {
  return parts.some(
    ({ label, cards, choices }) =>
      cards !== undefined &&
      (cards.length === 0 ||
        cards.length > LONGEST_TUPLE ||
        choices.some(({ words, ways }) => ways.length > 0 && !words.includes(label))),
  );
}
