import type { Budget } from "../../base/budget";
import type { HeapMove } from "../../families/heaps";
import type { Split } from "../../families/splitting";
import { whole } from "../../language/numbers";
import type { Analysis, HeapTable } from "../../solving/analysis";
import { mappedSummands } from "../../solving/nim-sum";
import { tabulateSequence } from "../../solving/period/period";
import { analyseSplitting, tabulateSplitting } from "../../solving/splitting/solver";
import { tabulateBy } from "../../solving/tabulate";
import { analyseNim } from "../nim/solver";
import { analyseSubtraction } from "../subtraction/solver";
import type { KnownGame } from "./known-game";
import type { Custom, PartMove } from "./state";

function* inParts(moves: Iterable<HeapMove | Split>): Generator<PartMove> {
  for (const move of moves) {
    const pieces = "to" in move ? [move.to] : move.into;
    yield { part: move.heap, into: pieces.length === 0 ? [0] : pieces.map(whole) };
  }
}

/** With the known game's own proof. Under misère, a game that splits has none. */
export function byTheory(
  { parts }: Custom,
  game: KnownGame,
  budget: Budget,
  misere: boolean,
): Analysis<PartMove> {
  // Such a rule has no clause for a row, so none can be in its position.
  const heaps = parts.map((part) => (typeof part === "object" ? 0n : BigInt(part)));
  const {
    outcome,
    grundy,
    findGrundy,
    reasons,
    winningMoves,
    movesTo,
    summands,
  }: Analysis<HeapMove | Split> =
    game.kind === "splitting"
      ? analyseSplitting(game.rule, heaps, budget)
      : game.kind === "nim"
        ? analyseNim(heaps, budget, misere)
        : analyseSubtraction({ heaps, take: game.take }, budget, misere);
  return {
    outcome,
    grundy,
    findGrundy,
    reasons,
    winningMoves: (share) => inParts(winningMoves(share)),
    summands: summands && mappedSummands(summands, inParts),
    movesTo: movesTo && ((value, share) => inParts(movesTo(value, share))),
  };
}

export function tableByTheory(game: KnownGame, last: number, budget: Budget): HeapTable {
  if (game.kind === "splitting") return tabulateSplitting(game.rule, last, budget);
  return game.kind === "nim"
    ? tabulateBy(last, budget, (size) => size)
    : tabulateSequence(game.take, last, budget);
}
