import { writeResult } from "../../language/moves";
import { writePart } from "../../language/row";
import { each } from "../../rules/moves";
import type { PartsView } from "../../rules/views";
import { listable } from "./moves";
import type { Custom, PartMove } from "./state";
import { waysOfEach } from "./ways";
import { isLongOrOpen, moveWords } from "./words";

export function writeMove({ part, into }: PartMove): string {
  return `${part + 1}:${writeResult(into)}`;
}

export function customView(state: Custom): PartsView {
  const [mine, theirs] = state.scores;
  return {
    family: "parts",
    ...(state.program.scores && { scores: [BigInt(mine), BigInt(theirs)] }),
    parts: state.parts.map((one, part) => {
      const ways = waysOfEach(state, one);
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
            words: moveWords(state, { part, into }, score, ways[index] ?? []),
            score: BigInt(score),
            ways: ways[index]?.map(({ places }) => places) ?? [],
          }),
        ),
      };
    }),
  };
}
