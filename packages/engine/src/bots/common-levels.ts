import { LADDER } from "./ladder";

/** How often each of the general levels plays a random move in place of the best one. */
export const RANDOM_MOVE_CHANCE: Readonly<Record<string, number>> = {
  perfect: 0,
  tricky: 0.2,
  casual: 0.6,
};

/** The levels that every game has: the ladder, and the general ones. */
export function commonLevels(): string[] {
  return [...LADDER.map(({ level }) => level), ...Object.keys(RANDOM_MOVE_CHANCE)];
}
