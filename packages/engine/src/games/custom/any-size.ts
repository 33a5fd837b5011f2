import { ok } from "../../base/result";
import type { Program } from "../../language/program";
import type { Rules } from "../../rules/rules";
import { knownGameOf, movesIn } from "./known-game";
import type { KnownMoves } from "./known-moves";
import { custom } from "./rules";
import type { Custom, PartMove } from "./state";

function knownMovesOf(program: Program): KnownMoves | undefined {
  const game = knownGameOf(program);
  return game && movesIn(game);
}

/**
 * The rules, with the moves of heaps too large to run a rule on, if it is a known game. No board
 * shows such a heap, so a match's page loads the plain rules and is spared the recognising.
 */
export const customOfAnySize: Rules<Custom, PartMove> = {
  ...custom,
  read(fields) {
    const state = custom.read(fields);
    return state.ok ? ok({ ...state.value, knownMovesOf }) : state;
  },
};
