import { lastAtMost, sum } from "../../base/arithmetic";
import { several } from "../../base/random";
import { ok } from "../../base/result";
import { type HeapMove, type Heaps, heapMechanics, readHeaps } from "../../families/heaps";
import { digitsLimit } from "../../families/parts";
import { narrateTaking, quickestLimit, randomAmounts, stonesView } from "../../families/stones";
import {
  type Amounts,
  includes,
  inWords,
  largest,
  readAmounts,
  upTo,
  writeRanges,
} from "../../notation/lists";
import { amountsList, mapped } from "../../rules/moves";
import { lastMoveGoal, type Rules } from "../../rules/rules";

export interface Subtraction extends Heaps {
  readonly take: Amounts;
}

/** How many moves a heap lasts if each takes as much as it can. */
function greedyLength(size: bigint, take: Amounts, lows: readonly bigint[]): bigint {
  let [left, moves] = [size, 0n];
  // Each remainder is under half of what was left, so few ranges are met.
  while (left >= (lows[0] ?? 0n)) {
    const { low, high } = take[lastAtMost(lows, left)] ?? { low: 1n, high: left };
    moves += left / high;
    left %= high;
    if (left >= low) return moves + 1n;
  }
  return moves;
}

const mechanics = heapMechanics<Subtraction>({
  targets: ({ take }, size) => mapped(amountsList(upTo(take, size)), (amount) => size - amount),
  kindsOfMove: ({ take }) => take.length,
  refusal: ({ take }, size, to) =>
    includes(take, size - to)
      ? undefined
      : `That heap has ${size}, and you may take ${inWords(take)}.`,
});

export const subtraction: Rules<Subtraction, HeapMove> = {
  game: {
    name: "subtraction",
    title: "Take-away",
    tagline: "Only certain amounts may be taken.",
    family: "stones",
    example: "subtraction 21 take=1-3",
    options: [{ name: "take", label: "You may take", kind: "amounts", least: 1 }],
    allowsMisere: true,
  },
  ...mechanics,
  firstMove({ heaps, take }) {
    const least = take[0]?.low ?? 1n;
    const heap = heaps.findIndex((size) => size >= least);
    return heap < 0 ? undefined : { heap, to: (heaps[heap] ?? least) - least };
  },
  read({ position, options }) {
    const heaps = readHeaps(position);
    if (!heaps.ok) return heaps;
    const take = readAmounts("take", options.take ?? "", 1n);
    return take.ok ? ok({ heaps: heaps.value, take: take.value }) : take;
  },
  write: ({ heaps, take }) => ({ position: heaps.join(" "), options: { take: writeRanges(take) } }),
  howToMove: ({ heaps, take }) =>
    `Take ${inWords(take)} ${largest(take) === 1n ? "stone" : "stones"}${heaps.length > 1 ? " from one heap" : ""}.`,
  goal: ({ take }, misere) =>
    lastMoveGoal(includes(take, 1n) ? "takes the last stone" : "makes the last move", misere),
  narrate: narrateTaking,
  view: (state) => stonesView(state, (size) => upTo(state.take, size)),
  boardLimit: (state) => mechanics.boardLimit(state) ?? digitsLimit([largest(state.take)]),
  lengthLimit({ heaps, take }) {
    const lows = take.map(({ low }) => low);
    return quickestLimit(sum(heaps.map((size) => greedyLength(size, take, lows))));
  },
  random(random, scale) {
    const heaps =
      scale > 1 && random() < 0.3
        ? several(random, 2, 2 * scale, 5 * scale)
        : several(random, 1, 5 * scale, 10 * scale);
    return `${heaps.join(" ")} take=${randomAmounts(random, scale)}`;
  },
};
