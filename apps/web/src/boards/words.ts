import type { BoardView } from "@lastmove/engine";
import { cellAt, type Family, listed, type Position, writeCell } from "@lastmove/engine";
import { hasRows } from "./parts/hasRows";

/** The position for someone who cannot see it. */
export function positionInWords({ board, setup }: Position): string {
  return board.ok ? viewInWords(board.value) : setup.slice(0, 200);
}

/** In a scoring game: the mover's points, then the opponent's. */
export function scoresAt({ board }: Position): readonly [bigint, bigint] | undefined {
  const view = board.ok ? board.value : undefined;
  if (view?.family === "cards") return view.sums;
  return view?.family === "parts" ? view.scores : undefined;
}

/** Whether the last move was a rule's `win` or `draw`, which ends the game whatever is left. */
export function hasReachedGoal({ line }: Position): boolean {
  return line.options.after !== undefined;
}

function scoresInWords([mine, theirs]: readonly [bigint, bigint]): string {
  return `The player to move has ${mine}, the other ${theirs}.`;
}

function viewInWords(view: BoardView): string {
  switch (view.family) {
    case "sum":
      return view.parts.map((part) => `${part.title}. ${viewInWords(part.view)}`).join(" ");
    case "stones":
      return `Stones: ${listed(
        view.heaps.map(({ size }) => size),
        "and",
      )}.`;
    case "tiles":
    case "coins":
      return `Numbers: ${listed(
        view.numbers.map(({ value }) => value),
        "and",
      )}.`;
    case "parts":
      return `Parts: ${listed(
        view.parts.map(({ label }) => (label === "()" ? "an empty row" : label)),
        "and",
      )}.${view.scores ? ` ${scoresInWords(view.scores)}` : ""}`;
    case "track":
      return `The total is ${view.total}, and the finish is ${view.finish}.`;
    case "bars":
      return `Pieces: ${listed(
        view.pieces.map(({ rows, columns }) => `${rows} by ${columns}`),
        "and",
      )}.`;
    case "rows":
      return `Rows of stones: ${listed(
        view.rows.map(({ size }) => size),
        "and",
      )}.`;
    case "bites":
      return `Squares left in each row: ${listed(view.lengths, "and")}. a1 is poisoned.`;
    case "cards":
      return `Cards: ${view.cards.map(({ value }) => value).join(", ") || "none"}. ${scoresInWords(view.sums)}`;
    case "grid": {
      const named = (state: string): string =>
        view.cells
          .flatMap((cell, at) => (cell === state ? [writeCell(cellAt(view, at))] : []))
          .join(", ") || "none";
      return `${view.rows} rows by ${view.columns} columns. Taken: ${named("filled")}. Holes: ${named("hole")}.`;
    }
  }
}

const PROMPTS: Readonly<Record<Family, string>> = {
  stones: "Choose the stones to take.",
  tiles: "Choose a number, then a move below it.",
  coins: "Choose a move below the pile.",
  track: "Choose the square to move to.",
  grid: "Choose a free cell.",
  bars: "Choose a groove to break along.",
  rows: "Choose the first stone to take, then the last.",
  bites: "Choose the square to bite at.",
  cards: "Choose a card.",
  sum: "Choose a game, and make one move in it.",
  parts: "Choose a part, then what it becomes.",
};

/** What to do on the board, for someone who has never seen it. */
export function promptFor({ board, game }: Position): string {
  const view = board.ok ? board.value : undefined;
  if (view?.family === "grid" && view.piece === "domino") {
    return view.direction === undefined
      ? "Choose two cells side by side, or drag."
      : `Lay a ${view.direction} domino: choose two cells, or drag.`;
  }
  if (view?.family === "rows" && view.takes.includes(0)) return "Choose the gap to split at.";
  if (view?.family === "stones" && view.several)
    return `Choose stones in up to ${view.several.most} heaps, then take them.`;
  if (view?.family === "parts" && hasRows(view))
    return view.parts.some(({ choices }) => choices.some(({ ways }) => ways.length === 0))
      ? "Choose a card, or a move below."
      : PROMPTS.cards;
  return PROMPTS[game.family];
}
