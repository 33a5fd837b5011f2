import { indices } from "@/ui/lists";
import type { Room } from "../../common/useRoom";

/** In pixels, as are the other lengths here. */
export const GAP = 6;
/** The line under each board. */
export const LABEL_HEIGHT = 22;
/** A board's width over its height, at which most games are drawn largest. */
const ASPECT = 1.2;
/** A lower board cannot be read, so the grid scrolls instead. */
const LEAST_BOARD_HEIGHT = 72;
const WIDTH_WHEN_SCROLLING = 140;

export interface Grid {
  readonly columns: number;
  readonly rowHeight: number;
}

/** The grid in which `count` boards are largest while all are in view, if they can be. */
export function fitGrid(count: number, { width, height }: Room): Grid {
  const share = (length: number, parts: number): number => (length + GAP) / parts - GAP;
  let best = { columns: 1, rowHeight: 0, boardHeight: 0 };
  for (const columns of indices(count).map((at) => at + 1)) {
    const cellWidth = share(width, columns);
    const cellHeight = share(height, Math.ceil(count / columns));
    const boardHeight = Math.min(cellWidth / ASPECT, cellHeight - LABEL_HEIGHT);
    const rowHeight = Math.floor(Math.min(cellHeight, cellWidth + LABEL_HEIGHT));
    if (boardHeight > best.boardHeight) best = { columns, rowHeight, boardHeight };
  }
  if (best.boardHeight >= LEAST_BOARD_HEIGHT) return best;

  const columns = Math.max(1, Math.floor(width / WIDTH_WHEN_SCROLLING));
  return { columns, rowHeight: Math.floor(share(width, columns) / ASPECT) + LABEL_HEIGHT };
}
