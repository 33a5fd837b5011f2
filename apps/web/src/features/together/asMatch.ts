import type { Outcome, Position, Step } from "@lastmove/engine";
import { type BySeat, type Match, otherSeat, type Seat, seatAt } from "@lastmove/protocol";
import type { SavedGame } from "@/widgets/together/saved";

/** Each player is called after their shape until they type a name. */
export const SHAPES: BySeat<string> = ["Circle", "Diamond"];

function winnerOf(ending: Outcome, mover: Seat): Seat | null {
  if (ending === "draw") return null;
  return ending === "win" ? mover : otherSeat(mover);
}

/** The game in the form that a match's words and review take. */
export function asMatch(
  { setup, first, score, isFresh }: SavedGame,
  names: BySeat<string>,
  start: Position,
  steps: readonly Step[],
): Match {
  const { ending, setup: position } = steps.at(-1)?.position ?? start;
  const mover = seatAt(first, steps.length);
  return {
    id: "together",
    version: steps.length,
    setup,
    position,
    status: ending ? "over" : "playing",
    seats: [{ name: names[0].trim() || SHAPES[0] }, { name: names[1].trim() || SHAPES[1] }],
    firstRule: "me",
    first,
    turn: ending ? null : mover,
    moves: steps.map(({ move }) => move),
    public: false,
    ...(score && { score }),
    ...(isFresh && { fresh: true }),
    ...(ending && { result: { winner: winnerOf(ending, mover), by: "play" } }),
  };
}
