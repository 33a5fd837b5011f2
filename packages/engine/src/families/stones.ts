import { between, type Random, several } from "../base/random";
import { figure } from "../base/words";
import type { Amounts } from "../notation/lists";
import type { Scale } from "../rules/rules";
import type { StonesView } from "../rules/views";
import { type HeapMove, type Heaps, writeHeapMove } from "./heaps";

/** A match is refused if even the quickest play would take more moves than this. */
export const MOST_MOVES_AT_QUICKEST = 5_000n;

export function stonesView({ heaps }: Heaps, takes: (size: bigint) => Amounts): StonesView {
  return {
    family: "stones",
    heaps: heaps.map((size, heap) => ({
      size,
      amounts: takes(size),
      move: (amount) => writeHeapMove({ heap, to: size - amount }),
    })),
  };
}

export function anyUpTo(most: bigint): Amounts {
  return most > 0n ? [{ low: 1n, high: most }] : [];
}

export function narrateTaking({ heaps }: Heaps, { heap, to }: HeapMove): string {
  const from = heaps.length > 1 ? ` from heap ${heap + 1}` : "";
  return `take ${(heaps[heap] ?? to) - to}${from}, leaving ${to === 0n ? "none" : to}`;
}

export function quickestLimit(quickest: bigint): string | undefined {
  return quickest > MOST_MOVES_AT_QUICKEST
    ? `Even the quickest match from here would take over ${figure(MOST_MOVES_AT_QUICKEST)} moves.`
    : undefined;
}

/** A list of amounts: 1 to k, or one with gaps. */
export function randomAmounts(random: Random, scale: Scale): string {
  return random() < 0.5
    ? `1-${between(random, 2, 2 + scale)}`
    : [between(random, 1, 2), ...several(random, 2, 3, 4 + scale)].join(",");
}
