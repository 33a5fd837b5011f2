import type { Pieces } from "../../language/clause";
import { catchRuleFault } from "../../language/fault";
import { inOrder, MOST_STEPS, optionsOf, Receiver } from "../../language/moves";
import type { Whole } from "../../language/numbers";
import { byPart, type Part, Row } from "../../language/row";
import type { Custom } from "./state";

/** Enough for any row that a board shows. In a longer row, it bounds the work of wording a move. */
const MOST_WAYS = 100;

export type Places = readonly number[];

/** One way to make a move of a row: the places that it takes or changes, and what that would score. */
export interface Way {
  readonly places: Places;
  readonly score: Whole;
}

/** Each set of places once, the highest score first, since that is the score of the move. */
function bestFirst(ways: readonly Way[]): Way[] {
  const seen = new Set<string>();
  return ways
    .filter(({ places }) => places.length > 0)
    .sort((one, other) => byPart(other.score, one.score))
    .filter(({ places }) => !seen.has(places.join()) && seen.add(places.join()));
}

/** The ways of each move of a part, in the order of `optionsOf`. */
export function waysOfEach({ program, turn }: Custom, part: Part): Way[][] {
  const ways: Way[][] = [];
  const note = (index: number, score: Whole): void => {
    ways[index] ??= [];
    ways[index].push({ places: program.touched(), score });
  };
  if (typeof part === "object")
    catchRuleFault(() => optionsOf(program, part, { limit: MOST_STEPS, turn }, note));
  return ways.map(bestFirst);
}

/** The ways of the one move that leaves these pieces and has this score. */
export function waysTo({ program, turn }: Custom, before: Row, into: Pieces, most: Whole): Way[] {
  const wanted = new Row(inOrder(into));
  const ways: Way[] = [];
  const finder = new Receiver((raw, score) => {
    if (program.isDone || typeof raw === "string" || score < most) return;
    if (byPart(new Row(inOrder(raw)), wanted) !== 0) return;
    program.isDone = ways.push({ places: program.touched(), score }) >= MOST_WAYS;
  });
  catchRuleFault(() => program.run(before, finder, { limit: MOST_STEPS, turn }));
  return bestFirst(ways);
}
