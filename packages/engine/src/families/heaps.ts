import { digitSteps } from "../base/arithmetic";
import { fail, ok, type Result, readEach } from "../base/result";
import { readNumber, readNumbers } from "../notation/numbers";
import { joined, type MoveList, mapped } from "../rules/moves";
import type { Rules } from "../rules/rules";
import type { NumbersView } from "../rules/views";
import { digitsLimit, noSuchPart, readPartMove } from "./parts";

export interface Heaps {
  readonly heaps: readonly bigint[];
}

/** The heap, counted from 0, and the size that it becomes. */
export interface HeapMove {
  readonly heap: number;
  readonly to: bigint;
}

export const MOST_HEAPS_ON_BOARD = 30;

export function readHeaps(text: string): Result<bigint[]> {
  const heaps = readNumbers(text);
  return heaps.ok && heaps.value.length === 0
    ? fail("invalid", "Give at least one number.")
    : heaps;
}

/** Reading and writing for a game that has heaps and no options. */
export const plainHeaps: Pick<Rules<Heaps, HeapMove>, "read" | "write"> = {
  read({ position }) {
    const heaps = readHeaps(position);
    return heaps.ok ? ok({ heaps: heaps.value }) : heaps;
  },
  write: ({ heaps }) => ({ position: heaps.join(" "), options: {} }),
};

export function writeHeapMove({ heap, to }: HeapMove): string {
  return `${heap + 1}:${to}`;
}

function readHeapMove(text: string): Result<HeapMove> {
  const parts = readPartMove(text, "2:5, which makes heap 2 a 5");
  if (!parts.ok) return parts;
  const to = readNumber(parts.value[1]);
  return to.ok ? ok({ heap: parts.value[0], to: to.value }) : to;
}

/** A change to several heaps, such as `1:4,2:9`, put in the order of the heaps. */
export function readHeapMoves(text: string): Result<HeapMove[]> {
  const parts = readEach(text.split(","), readHeapMove);
  if (!parts.ok) return parts;
  const moves = parts.value.toSorted((a, b) => a.heap - b.heap);
  const twice = moves.find(({ heap }, at) => heap === moves[at + 1]?.heap);
  return twice ? fail("illegal-move", `Heap ${twice.heap + 1} is named twice.`) : ok(moves);
}

export function writeHeapMoves(moves: readonly HeapMove[]): string {
  return moves.map(writeHeapMove).join(",");
}

export function heapsLimit({ heaps }: Heaps): string | undefined {
  return heaps.length > MOST_HEAPS_ON_BOARD
    ? `A board shows at most ${MOST_HEAPS_ON_BOARD} heaps.`
    : digitsLimit(heaps);
}

/** What a game says about one heap. */
interface HeapRule<State> {
  /** The distinct sizes that a heap can become. */
  targets(state: State, size: bigint): MoveList<bigint>;
  /** Where the options may list many divisors or ranges, how many `targets` goes through. */
  kindsOfMove?(state: State): number;
  /** Why a heap cannot become `to`, if it cannot. */
  refusal(state: State, size: bigint, to: bigint): string | undefined;
}

type Mechanics<State> = Pick<
  Rules<State, HeapMove>,
  "readMove" | "writeMove" | "moves" | "firstMove" | "play" | "boardLimit"
>;

/** The mechanics of a game in which a move changes one heap. */
export function heapMechanics<State extends Heaps>(rule: HeapRule<State>): Mechanics<State> {
  return {
    readMove: readHeapMove,
    writeMove: writeHeapMove,
    moves: (state, charge) =>
      joined(
        state.heaps.map((size, heap) => {
          charge?.(digitSteps(size) * (rule.kindsOfMove?.(state) ?? 1));
          return mapped(rule.targets(state, size), (to) => ({ heap, to }));
        }),
      ),
    firstMove(state) {
      for (const [heap, size] of state.heaps.entries()) {
        const targets = rule.targets(state, size);
        if (targets.count > 0n) return { heap, to: targets.at(0n) };
      }
      return undefined;
    },
    play(state, { heap, to }) {
      const size = state.heaps[heap];
      if (size === undefined) return noSuchPart(state.heaps, "heap");
      const refusal = size === 0n ? `Heap ${heap + 1} is empty.` : rule.refusal(state, size, to);
      if (refusal !== undefined) return fail("illegal-move", refusal);
      return ok({ ...state, heaps: state.heaps.with(heap, to) });
    },
    boardLimit: heapsLimit,
  };
}

/** A way to change a number, named for what it does. */
export interface Change {
  readonly label: string;
  readonly result: bigint;
}

export function numbersView(
  family: NumbersView["family"],
  heaps: readonly bigint[],
  changes: (size: bigint) => readonly Change[],
): NumbersView {
  return {
    family,
    numbers: heaps.map((value, heap) => ({
      value,
      choices: changes(value).map((change) => ({
        ...change,
        move: writeHeapMove({ heap, to: change.result }),
      })),
    })),
  };
}
