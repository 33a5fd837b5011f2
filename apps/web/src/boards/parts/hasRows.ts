import type { PartsView } from "@lastmove/engine";

/** Whether to draw cards. A tuple is quicker to play as a tile. */
export function hasRows({ parts }: PartsView): boolean {
  return parts.some(({ cards, isTuple }) => cards && !isTuple);
}
