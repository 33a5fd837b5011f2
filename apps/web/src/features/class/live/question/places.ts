import type { BoardView, PartsView, RowsView } from "@lastmove/engine";
import { isGoal } from "@/boards/parts/cards";
import { hasRows } from "@/boards/parts/hasRows";
import { indices } from "@/ui/lists";

/**
 * Where a move is on a board that has been drawn. Most moves have a button of their own, with
 * `data-move`. One that takes several gestures has none, and belongs to the heap, number or row
 * that it changes, which has `data-piece`.
 */
export interface Place {
  readonly element: Element;
  /** The move in a few characters, where the place alone does not tell it. */
  readonly label?: string | undefined;
}

function placeAt(element: Element | null | undefined, label?: string): Place[] {
  return element ? [{ element, label }] : [];
}

/** The places of the move that turns `view` into `after`. It has several if it takes from several heaps. */
export function placesOf(board: Element, view: BoardView, after: BoardView, move: string): Place[] {
  const button = board.querySelector(`button[data-hotspot][data-move="${CSS.escape(move)}"]`);
  const pieces = board.querySelectorAll("[data-piece]");

  switch (view.family) {
    case "sum":
      return view.parts.flatMap((part, at) => {
        const prefix = part.move("");
        const own = board.querySelector(`[data-part="${at + 1}"]`);
        const next = after.family === "sum" ? after.parts[at]?.view : undefined;
        return own && next && move.startsWith(prefix)
          ? placesOf(own, part.view, next, move.slice(prefix.length))
          : [];
      });
    case "stones":
      return view.heaps.flatMap(({ size }, at) => {
        const left = (after.family === "stones" ? after.heaps[at]?.size : undefined) ?? size;
        if (left === size) return [];
        const stone = stoneOf(pieces[at], Number(left));
        return stone ? placeAt(stone) : placeAt(pieces[at], `−${size - left}`);
      });
    case "track":
      if (button || after.family !== "track") return placeAt(button);
      return placeAt(
        pieces[0] ?? board.querySelector("[data-finish]"),
        `+${after.total - view.total}`,
      );
    case "tiles":
    case "coins":
    case "parts": {
      if (view.family === "parts" && hasRows(view)) return placeOfCard(board, view, move);
      const all = view.family === "parts" ? view.parts : view.numbers;
      if (all.length === 1) return placeAt(button);
      return all.flatMap(({ choices }, at) => {
        const choice = choices.find((one) => one.move === move);
        return choice
          ? placeAt(pieces[at], view.family === "parts" ? `to ${choice.label}` : choice.label)
          : [];
      });
    }
    case "rows":
      return button ? placeAt(button) : placesOfRun(pieces, view, move);
    case "grid": {
      const [first, second] = view.placements.find((one) => one.move === move)?.cells ?? [];
      const cell = board.querySelector(`[data-cell="${first}"]`);
      if (first === undefined || second === undefined) return placeAt(cell);
      // A domino's place is the line between its two cells.
      return placeAt(cell?.querySelector(second === first + 1 ? ACROSS : DOWN));
    }
    case "bars":
    case "bites":
    case "cards":
      return placeAt(button);
  }
}

/** A move is marked on the last card that it touches, since the first may be a total that every move changes. */
function placeOfCard(board: Element, { parts }: PartsView, move: string): Place[] {
  return parts.flatMap(({ cards, choices }, part) => {
    const choice = choices.find((one) => one.move === move);
    if (choice === undefined || isGoal(choice)) return [];
    const place = cards ? choice.ways[0]?.at(-1) : 0;
    return place === undefined
      ? []
      : placeAt(board.querySelector(`[data-card="${part} ${place}"]`));
  });
}

const ACROSS = ":scope > span:not([data-down])";
const DOWN = ":scope > [data-down]";

/** None where the heap is too large to draw. */
function stoneOf(piece: Element | undefined, index: number): Element | undefined {
  return piece?.querySelectorAll("[data-state]")[index];
}

/** A run of stones is marked on its first, with its length. */
function placesOfRun(
  pieces: NodeListOf<Element>,
  { rows, takes }: RowsView,
  move: string,
): Place[] {
  return rows
    .filter(({ size }) => size > 0)
    .flatMap((row, at) =>
      takes.flatMap((take) => {
        const first = indices(row.size - take + 1).find(
          (from) => row.move(from, from + take) === move,
        );
        return first === undefined ? [] : placeAt(stoneOf(pieces[at], first), `−${take}`);
      }),
    );
}
