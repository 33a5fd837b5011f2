import { between, oneOf, several } from "../../base/random";
import { fail, ok } from "../../base/result";
import { figure } from "../../base/words";
import {
  type Change,
  type HeapMove,
  type Heaps,
  heapMechanics,
  numbersView,
  readHeaps,
} from "../../families/heaps";
import { digitsLimit } from "../../families/parts";
import { inWords, members, readAmounts, sizeOf, toRanges, writeRanges } from "../../notation/lists";
import { listOf } from "../../rules/moves";
import { lastMoveGoal, type Rules } from "../../rules/rules";

export interface Divide extends Heaps {
  /** The divisors, smallest first. */
  readonly by: readonly bigint[];
}

export const USUAL_DIVISORS = "2-6";
const MOST_DIVISORS = 1_000;
const MOST_DIVISORS_ON_BOARD = 30;

/** The distinct results of dividing, largest first: 3 ÷ 2 and 3 ÷ 3 are one move. */
export function quotients(size: bigint, by: readonly bigint[]): bigint[] {
  if (size === 0n) return [];
  return by.map((divisor) => size / divisor).filter((result, at, all) => result !== all[at - 1]);
}

function divisions(size: bigint, by: readonly bigint[]): Change[] {
  return size === 0n ? [] : by.map((divisor) => ({ label: `÷${divisor}`, result: size / divisor }));
}

const mechanics = heapMechanics<Divide>({
  targets: ({ by }, size) => listOf(quotients(size, by)),
  kindsOfMove: ({ by }) => by.length,
  refusal: ({ by }, size, to) =>
    quotients(size, by).includes(to)
      ? undefined
      : `${size} divided by ${inWords(toRanges(by))} does not give ${to}.`,
});

export const divide: Rules<Divide, HeapMove> = {
  game: {
    name: "divide",
    title: "Divide",
    tagline: "Divide the numbers down to nothing.",
    family: "tiles",
    example: "divide 200 400 800",
    options: [
      {
        name: "by",
        label: "You may divide by",
        kind: "amounts",
        least: 2,
        default: USUAL_DIVISORS,
      },
    ],
    allowsMisere: true,
  },
  ...mechanics,
  read({ position, options }) {
    const heaps = readHeaps(position);
    if (!heaps.ok) return heaps;
    const by = readAmounts("by", options.by ?? "", 2n);
    if (!by.ok) return by;
    return sizeOf(by.value) > MOST_DIVISORS
      ? fail("too-large", `by= may hold at most ${figure(MOST_DIVISORS)} divisors.`)
      : ok({ heaps: heaps.value, by: [...members(by.value)] });
  },
  write: ({ heaps, by }) => ({
    position: heaps.join(" "),
    options: { by: writeRanges(toRanges(by)) },
  }),
  howToMove: ({ by }) =>
    `Divide one number by ${inWords(toRanges(by))} and round down. A 0 is wiped away.`,
  goal: (_, misere) => lastMoveGoal("wipes away the last number", misere),
  narrate({ heaps, by }, { heap, to }) {
    const size = heaps[heap] ?? 0n;
    const divisors = inWords(toRanges(by.filter((divisor) => size / divisor === to)));
    return `divide ${size} by ${divisors}, ${to === 0n ? "wiping it away" : `making ${to}`}`;
  },
  view: ({ heaps, by }) => numbersView("tiles", heaps, (size) => divisions(size, by)),
  boardLimit: (state) =>
    state.by.length > MOST_DIVISORS_ON_BOARD
      ? `A board shows at most ${MOST_DIVISORS_ON_BOARD} divisors.`
      : (mechanics.boardLimit(state) ?? digitsLimit(state.by)),
  random(random, scale) {
    const heaps = several(
      random,
      between(random, 1, 2) + (scale > 1 ? 1 : 0),
      scale,
      6 * 4 ** scale,
    );
    const by = random() < 0.75 ? USUAL_DIVISORS : oneOf(random, ["2-3", "2-4", "2,5", "3-7"]);
    return `${heaps.join(" ")} by=${by}`;
  },
};
