import { catchRuleFault } from "../../language/fault";
import { MOST_STEPS, optionsOf, writeResult } from "../../language/moves";
import { type Part, writePart } from "../../language/row";
import { each } from "../../rules/moves";
import type { PartsView } from "../../rules/views";
import { listable } from "./moves";
import type { Custom, PartMove } from "./state";
import { isLongOrOpen, moveWords } from "./words";

export function writeMove({ part, into }: PartMove): string {
  return `${part + 1}:${writeResult(into)}`;
}

/** For each move of a row, each set of places that it can be made at. */
function waysOf({ program, turn }: Custom, part: Part): number[][][] {
  const ways: Map<string, number[]>[] = [];
  const note = (index: number): void => {
    const places = program.touched();
    ways[index] = (ways[index] ?? new Map()).set(places.join(), places);
  };
  if (typeof part === "object")
    catchRuleFault(() => optionsOf(program, part, { limit: MOST_STEPS, turn }, note));
  return ways.map((distinct) => [...distinct.values()].filter((places) => places.length > 0));
}

export function customView(state: Custom): PartsView {
  const [mine, theirs] = state.scores;
  return {
    family: "parts",
    ...(state.program.scores && { scores: [BigInt(mine), BigInt(theirs)] }),
    parts: state.parts.map((one, part) => {
      const ways = waysOf(state, one);
      return {
        label: writePart(one),
        ...(typeof one === "object" && {
          cards: one.entries().map(writePart),
          isTuple: !isLongOrOpen(state, one),
        }),
        choices: (state.after ? [] : [...each(listable(state, one))]).map(
          ({ into, score }, index) => ({
            label: typeof into === "string" ? into : into.map(writePart).join(" + "),
            move: writeMove({ part, into }),
            words: moveWords(state, { part, into }, score, ways[index]?.[0] ?? []),
            score: BigInt(score),
            ways: ways[index] ?? [],
          }),
        ),
      };
    }),
  };
}
