import type { Position } from "@lastmove/engine";
import { seatAt } from "@lastmove/protocol";
import { hasReachedGoal, scoresAt } from "@/boards/words";

const SIDES = ["Circle", "Diamond"] as const;
const ENDINGS = { win: "wins", loss: "has lost", draw: "draws" } as const;

/** Whose move it is after `ply` moves, or how the game has ended. */
export function captionAt(
  position: Position,
  ply: number,
): { headline: string; detail?: string | undefined } {
  const { ending } = position;
  const [side, other] = [SIDES[seatAt(0, ply)], SIDES[seatAt(1, ply)]];
  if (ending === undefined) return { headline: `${side} to move` };
  if (hasReachedGoal(position))
    return { headline: `${ending === "draw" ? "Drawn" : `${other} wins`} by the rule's goal` };
  const scores = scoresAt(position);
  return {
    headline: `No move left: ${side} ${ENDINGS[ending]}`,
    detail: scores && `${side} has ${scores[0]}, and ${other} ${scores[1]}.`,
  };
}
