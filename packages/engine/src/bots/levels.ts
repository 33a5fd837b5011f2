import { SOLVERS } from "../games/solvers";
import type { Game } from "../rules/rules";
import { commonLevels } from "./common-levels";

/** The common levels, and the game's own named strategies. */
export function levelsOf(game: Game): string[] {
  const strategies = SOLVERS.find((solver) => solver.game === game)?.strategies ?? [];
  return [...commonLevels(), ...strategies];
}
