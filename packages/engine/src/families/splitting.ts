import { max, sum } from "../base/arithmetic";
import { between, type Random, several } from "../base/random";
import { fail, ok, readEach } from "../base/result";
import { listed } from "../base/words";
import { readNumber } from "../notation/numbers";
import { joined, listOf, type MoveList, mapped } from "../rules/moves";
import type { Rules, Scale } from "../rules/rules";
import type { Heaps } from "./heaps";
import { noSuchPart, readPartMove } from "./parts";

/** What may be done to one heap. */
export interface SplitRule {
  /** For each amount taken, from 0, an octal digit: bit k allows the move to leave k pieces. */
  readonly digits: readonly number[];
  /** Whether two pieces must differ in size. */
  readonly unequal: boolean;
}

/** The heap, counted from 0, and the pieces that take its place. None of them is empty. */
export interface Split {
  readonly heap: number;
  readonly into: readonly bigint[];
}

const MOST_STONES_ON_BOARD = 300n;

/** The amounts that may be taken so as to leave this many pieces. */
export function takesLeaving({ digits }: SplitRule, pieces: number): number[] {
  const takes: number[] = [];
  for (const [take, digit] of digits.entries()) if ((digit >> pieces) & 1) takes.push(take);
  return takes;
}

/** The largest that the smaller piece can be, when `rest` stones are left in two pieces. */
export function largestSmallerPiece({ unequal }: SplitRule, rest: bigint): bigint {
  return max(0n, (unequal ? rest - 1n : rest) / 2n);
}

/** The moves that leave one piece or none. */
export function unsplitResults(rule: SplitRule, size: bigint): bigint[][] {
  return [
    ...takesLeaving(rule, 0).flatMap((take) => (size === BigInt(take) ? [[]] : [])),
    ...takesLeaving(rule, 1).flatMap((take) => (size > take ? [[size - BigInt(take)]] : [])),
  ];
}

export function splitResults(rule: SplitRule, size: bigint): MoveList<bigint[]> {
  const splits = takesLeaving(rule, 2).map((take): MoveList<bigint[]> => {
    const rest = size - BigInt(take);
    return { count: largestSmallerPiece(rule, rest), at: (at) => [at + 1n, rest - at - 1n] };
  });
  return joined([listOf(unsplitResults(rule, size)), ...splits]);
}

export function allowsSplit(
  { digits, unequal }: SplitRule,
  size: bigint,
  into: readonly bigint[],
): boolean {
  const digit = digits[Number(size - sum(into))] ?? 0;
  return ((digit >> into.length) & 1) === 1 && !(unequal && into[0] === into[1]);
}

function writeSplit({ heap, into }: Split): string {
  return `${heap + 1}:${into.join("+") || 0}`;
}

function piecesInWords(into: readonly bigint[]): string {
  return listed(into, "and") || "none";
}

/** The mechanics of a game in which a move takes from one heap and may leave it in two pieces. */
export function splitMechanics<State extends Heaps>(
  ruleOf: (state: State) => SplitRule,
): Omit<Rules<State, Split>, "game" | "read" | "write" | "howToMove" | "goal" | "random"> {
  return {
    readMove(text) {
      const parts = readPartMove(text, "1:4+6, which leaves 4 and 6 of heap 1");
      if (!parts.ok) return parts;
      const words = parts.value[1].split("+");
      if (words.length > 2) return fail("illegal-move", "A move leaves at most two pieces.");
      const into = readEach(words, readNumber);
      return into.ok
        ? ok({ heap: parts.value[0], into: into.value.filter((piece) => piece > 0n) })
        : into;
    },
    writeMove: writeSplit,
    asListed: ({ heap, into }) => ({ heap, into: into.toSorted((a, b) => Number(a - b)) }),
    moves: (state) =>
      joined(
        state.heaps.map((size, heap) =>
          mapped(splitResults(ruleOf(state), size), (into) => ({ heap, into })),
        ),
      ),
    firstMove(state) {
      for (const [heap, size] of state.heaps.entries()) {
        if (size === 0n) continue;
        const list = splitResults(ruleOf(state), size);
        if (list.count > 0n) return { heap, into: list.at(0n) };
      }
      return undefined;
    },
    play(state, { heap, into }) {
      const { heaps } = state;
      const size = heaps[heap];
      if (size === undefined) return noSuchPart(heaps, "heap");
      return allowsSplit(ruleOf(state), size, into)
        ? ok({ ...state, heaps: heaps.toSpliced(heap, 1, ...(into.length > 0 ? into : [0n])) })
        : fail("illegal-move", `No move leaves ${piecesInWords(into)} of a heap of ${size}.`);
    },
    narrate({ heaps }, { heap, into }) {
      const size = heaps[heap] ?? 0n;
      const taken = size - sum(into);
      return taken === 0n
        ? `split the ${size} into ${piecesInWords(into)}`
        : `take ${taken} from the ${size}, leaving ${piecesInWords(into)}`;
    },
    view: (state) => ({
      family: "rows",
      rows: state.heaps.map((size, heap) => ({
        size: Number(size),
        move(from, to) {
          const into = [BigInt(from), size - BigInt(to)].filter((piece) => piece > 0n);
          return allowsSplit(ruleOf(state), size, into) ? writeSplit({ heap, into }) : undefined;
        },
      })),
      takes: ruleOf(state).digits.flatMap((digit, take) => (digit > 0 ? [take] : [])),
    }),
    // An empty heap counts as a stone, so that no move can raise the count.
    boardLimit: ({ heaps }) =>
      sum(heaps.map((size) => max(size, 1n))) > MOST_STONES_ON_BOARD
        ? `A board shows at most ${MOST_STONES_ON_BOARD} stones in rows.`
        : undefined,
  };
}

export function randomRows(random: Random, scale: Scale): string {
  const count = between(random, 1, 3);
  // The positions that can follow double with about every stone, so brute force allows few.
  const stones = scale < 3 ? 6 + 3 * scale : 7 * scale;
  return several(random, count, scale, Math.floor(stones / count)).join(" ");
}
