import { type Heaps, plainHeaps } from "../../families/heaps";
import { randomRows, type Split, type SplitRule, splitMechanics } from "../../families/splitting";
import type { Rules } from "../../rules/rules";

/** Nothing is taken, and two pieces are left. */
export const UNEQUAL_SPLIT: SplitRule = { digits: [4], unequal: true };

export const grundy: Rules<Heaps, Split> = {
  game: {
    name: "grundy",
    title: "Grundy's game",
    tagline: "Split a heap into two unequal heaps.",
    family: "rows",
    example: "grundy 12",
    options: [],
    allowsMisere: false,
  },
  ...plainHeaps,
  ...splitMechanics(() => UNEQUAL_SPLIT),
  rule: () => "Split one row into two of different sizes. Whoever makes the last split wins.",
  random: randomRows,
};
