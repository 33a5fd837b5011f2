import { type Budget, ifInReach } from "../../base/budget";
import type { Pieces } from "../../language/clause";
import { LOST, minimaxOf, type Node, WON } from "../../language/minimax";
import { MOST_STEPS, type Option, optionsOf } from "../../language/moves";
import { negated, plus, type Whole } from "../../language/numbers";
import { writePart } from "../../language/row";
import { valuesOf, withinSteps } from "../../language/values";
import { type Reason, type SearchReason, sample } from "../../reasons/reasons";
import { outcomeOfMargin } from "../../rules/state";
import type { Analysis } from "../../solving/analysis";
import { addValues } from "../../solving/nim-sum";
import type { Custom, PartMove } from "./state";
import { writeMove } from "./view";

/** The value is tried for first, since it explains more. After so many steps, only a win is looked for. */
const STEPS_FOR_A_VALUE = { wanted: 2_000_000, unwanted: 30_000 } as const;

/** Each distinct move. Unlike the rules' list, this lets a rule's fault through. */
export function* searchedOptions(
  { parts, program, turn }: Custom,
  budget: Budget,
): Generator<PartMove & Option> {
  for (const [part, one] of parts.entries()) {
    const options = withinSteps(() =>
      optionsOf(program, one, { limit: MOST_STEPS, turn, charge: budget.charge }),
    );
    for (const option of options) yield { part, ...option };
  }
}

export function byValues(
  state: Custom,
  budget: Budget,
): Analysis<PartMove> & { readonly grundy: bigint } {
  const values = valuesOf(state.program);
  const grundies = state.parts.map((part) => values.grundyOf(part, budget));
  const total = grundies.reduce((a, b) => a ^ b);
  function* movesTo(value: bigint, share: Budget): Generator<PartMove> {
    const nimSumOf = (pieces: Pieces): number =>
      pieces.reduce<number>((sum, piece) => sum ^ values.grundyOf(piece, share), 0);
    for (const move of searchedOptions(state, share)) {
      const others = total ^ (grundies[move.part] ?? 0);
      if (typeof move.into !== "string" && (others ^ nimSumOf(move.into)) === Number(value))
        yield move;
    }
  }
  return {
    outcome: total === 0 ? "loss" : "win",
    grundy: BigInt(total),
    winningMoves: (share) => movesTo(0n, share),
    movesTo,
    reasons() {
      const { shown, omitted } = sample(state.parts);
      const search: Reason = {
        kind: "search",
        parts: shown.map((part, at) => ({ size: writePart(part), value: `${grundies[at]}` })),
        omitted,
      };
      if (grundies.length === 1) return [search];
      const sum = addValues({ values: grundies.map(BigInt), movesIn: () => [] }, false);
      return [search, sum.reason("values")];
    },
  };
}

export function startOf(
  { parts, program, turn, scores: [mine, theirs] }: Custom,
  misere: boolean,
): Node {
  return minimaxOf(program, misere).nodeOf(parts, turn, plus(mine, negated(theirs)));
}

function reasonFor({ program }: Custom, misere: boolean, margin: bigint | undefined): SearchReason {
  const reason = { kind: "search", parts: [], omitted: 0 } as const;
  if (misere) return { ...reason, misere };
  return program.hasValues
    ? reason
    : { ...reason, whole: margin === undefined ? {} : { margin: `${margin}` } };
}

/** By a search of whole positions. */
export function byMinimax(state: Custom, budget: Budget, misere: boolean): Analysis<PartMove> {
  const { parts, program, scores } = state;
  const search = minimaxOf(program, misere);
  const start = startOf(state, misere);
  const worth = search.worthOf(start, budget);
  const lead = BigInt(scores[0]) - BigInt(scores[1]);
  const finalLead = (points: Whole): bigint =>
    points === WON ? 1n : points === LOST ? -1n : lead + BigInt(points);

  /** The moves that the search has settled come first, since others may be out of reach. */
  function* movesWorth(isEnough: (points: Whole) => boolean, share: Budget): Generator<PartMove> {
    const unsettled: [PartMove, Node][] = [];
    for (const move of searchedOptions(state, share)) {
      share.spend(parts.length);
      const next = search.after(start, parts.toSpliced(move.part, 1), move.into, move.score);
      const known = search.worthOfMove(next);
      if (known === undefined) unsettled.push([move, next]);
      else if (isEnough(known)) yield move;
    }
    for (const [move, next] of unsettled)
      if (isEnough(search.worthOfMove(next, share) ?? LOST)) yield move;
  }

  const isForced = worth === WON || worth === LOST;
  const margin = program.scores && !isForced ? finalLead(worth) : undefined;
  // It is found now, so that a verdict has a move even if the search has used up the time.
  const [best] = worth === LOST ? [] : movesWorth((points) => points === worth, budget);
  const isWinning = (points: Whole): boolean => finalLead(points) > 0n;
  return {
    outcome: outcomeOfMargin(finalLead(worth)),
    margin,
    bestMove: isForced ? undefined : best,
    *winningMoves(share) {
      if (best === undefined || !isWinning(worth)) return;
      yield best;
      const text = writeMove(best);
      for (const move of movesWorth(isWinning, share)) if (writeMove(move) !== text) yield move;
    },
    reasons: () => [reasonFor(state, misere, margin)],
  };
}

/** A lone part that never splits needs no value: one move to a lost position settles it. */
export function byValuesOrMinimax(
  state: Custom,
  budget: Budget,
  wantsValue: boolean,
): Analysis<PartMove> {
  const { parts, program } = state;
  const [only, second] = parts.filter((part) => part !== 0);
  if (only === undefined || second !== undefined || program.splits) return byValues(state, budget);
  const quick = ifInReach(() =>
    byValues(state, budget.share(STEPS_FOR_A_VALUE[wantsValue ? "wanted" : "unwanted"])),
  );
  if (quick !== undefined) return quick;
  // This throws if it was the whole budget, and not just the share, that ran out.
  budget.spend(0);
  const values = valuesOf(program);
  const searched = values.byTurns(only, budget, (share) => byMinimax(state, share, false));
  if (values.known(only) !== undefined) return byValues(state, budget);
  return {
    ...searched,
    findGrundy: (share) => byValues(state, share).grundy,
    movesTo: (value, share) => byValues(state, share).movesTo?.(value, share) ?? [],
    reasons: (share) =>
      (values.known(only) === undefined ? searched : byValues(state, share)).reasons(share),
  };
}
