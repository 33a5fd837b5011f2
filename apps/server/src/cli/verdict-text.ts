import { figure } from "@lastmove/engine";
import type { Verdict } from "@lastmove/engine/solver";

const MOST_MOVES_SHOWN = 24;
const WIDTH = 78;
const INDENT = "  ";

export function verdictAsText(verdict: Verdict): string {
  const { setup, explanation, grundy, margin, bestMove } = verdict;
  const paragraphs = [
    explanation,
    winningMovesLine(verdict),
    bestMove !== undefined && `Best move: ${bestMove}`,
    grundy !== undefined && `Grundy value: ${grundy}`,
    margin !== undefined && `Margin: ${margin}`,
  ].filter((paragraph) => typeof paragraph === "string");
  return [
    setup,
    ...[...paragraphs.flatMap(wrap), ...repliesLines(verdict)].map((line) => INDENT + line),
  ].join("\n");
}

function winningMovesLine({ winningMoves, complete }: Verdict): string | undefined {
  if (winningMoves.length === 0) return undefined;
  const hidden = winningMoves.length - MOST_MOVES_SHOWN;
  const more =
    hidden > 0
      ? ` and ${complete ? "" : "at least "}${figure(hidden)} more`
      : complete
        ? ""
        : " and perhaps others";
  return `Winning moves: ${winningMoves.slice(0, MOST_MOVES_SHOWN).join(", ")}${more}`;
}

function repliesLines({ replies = [], repliesComplete }: Verdict): string[] {
  const shown = replies.slice(0, MOST_MOVES_SHOWN);
  if (shown.length === 0) return [];
  const isAll = repliesComplete && shown.length === replies.length;
  const width = Math.max(...shown.map(({ move }) => move.length));
  return [
    `The winning answer to ${isAll ? "each move" : "some of the moves"}:`,
    ...shown.map(
      ({ move, reply }) =>
        `${INDENT}${move.padEnd(width)}  ->  ${reply ?? "none needed: it ends the game"}`,
    ),
  ];
}

/** A word that is longer than a line gets a line of its own. */
function wrap(paragraph: string): string[] {
  const lines: string[] = [];
  let start = 0;
  while (paragraph.length - start > WIDTH) {
    const lastFitting = paragraph.lastIndexOf(" ", start + WIDTH);
    const end = lastFitting >= start ? lastFitting : paragraph.indexOf(" ", start);
    if (end < 0) break;
    lines.push(paragraph.slice(start, end));
    start = end + 1;
  }
  lines.push(paragraph.slice(start));
  return lines;
}
