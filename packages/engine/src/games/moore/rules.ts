import { between, several } from "../../base/random";
import { fail, ok } from "../../base/result";
import { counted, listed } from "../../base/words";
import {
  type HeapMove,
  type Heaps,
  heapsLimit,
  readHeapMoves,
  readHeaps,
  writeHeapMoves,
} from "../../families/heaps";
import { noSuchPart } from "../../families/parts";
import { anyUpTo, stonesView } from "../../families/stones";
import { readLoneNumber } from "../../notation/numbers";
import { lastMoveGoal, type Rules } from "../../rules/rules";
import { takings } from "./takings";

export interface Moore extends Heaps {
  /** The most heaps that one move may take from. */
  readonly k: bigint;
}

/** What some heaps become, in the order of the heaps. */
export type Taking = readonly HeapMove[];

const MOST_HEAPS_NARRATED = 6;

export const moore: Rules<Moore, Taking> = {
  game: {
    name: "moore",
    title: "Moore's Nim",
    tagline: "Take from several heaps at once.",
    family: "stones",
    example: "moore 2 3 4 5",
    options: [{ name: "k", label: "Heaps in one move", kind: "number", least: 1, default: "2" }],
    allowsMisere: true,
  },
  read({ position, options: { k: written = "" } }) {
    const [heaps, k] = [readHeaps(position), readLoneNumber(written)];
    if (!heaps.ok) return heaps;
    if (!k.ok) return k;
    return k.value < 1n
      ? fail("invalid", "k is how many heaps a move may take from, so it is at least 1.")
      : ok({ heaps: heaps.value, k: k.value });
  },
  write: ({ heaps, k }) => ({ position: heaps.join(" "), options: { k: `${k}` } }),
  readMove: readHeapMoves,
  writeMove: writeHeapMoves,
  moves: ({ heaps, k }, charge) => takings(heaps, Number(k), charge),
  firstMove({ heaps }) {
    const heap = heaps.findIndex((size) => size > 0n);
    return heap < 0 ? undefined : [{ heap, to: (heaps[heap] ?? 0n) - 1n }];
  },
  play({ heaps, k }, taking) {
    if (taking.length > k) return fail("illegal-move", `Take from at most ${counted(k, "heap")}.`);
    const left = [...heaps];
    for (const { heap, to } of taking) {
      const size = heaps[heap];
      if (size === undefined) return noSuchPart(heaps, "heap");
      if (to >= size)
        return fail("illegal-move", `Heap ${heap + 1} has ${size}: leave fewer, or leave it out.`);
      left[heap] = to;
    }
    return ok({ heaps: left, k });
  },
  howToMove: ({ k }) =>
    `Take stones from ${k === 1n ? "one heap" : `up to ${k} heaps, any number from each`}.`,
  goal: (_, misere) => lastMoveGoal("takes the last stone", misere),
  narrate({ heaps }, taking) {
    const told = taking
      .slice(0, MOST_HEAPS_NARRATED)
      .map(({ heap, to }) => `${(heaps[heap] ?? to) - to} from heap ${heap + 1}`);
    const untold = taking.length - told.length;
    return `take ${listed(untold > 0 ? [...told, `some from ${untold} more`] : told, "and")}`;
  },
  view: (state) => ({
    ...stonesView(state, anyUpTo),
    ...(state.k > 1n &&
      state.heaps.length > 1 && {
        several: {
          most: Math.min(Number(state.k), state.heaps.length),
          move: (parts) => parts.join(","),
        },
      }),
  }),
  boardLimit: heapsLimit,
  random(random, scale) {
    const count = between(random, 3, 4) + (scale > 3 ? 1 : 0);
    const heaps = several(random, count, 1, 1 + 2 * scale);
    const k = between(random, 2, count - 1);
    return `${heaps.join(" ")} k=${k}`;
  },
};
