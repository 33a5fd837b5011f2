import { between } from "../../base/random";
import { fail, ok } from "../../base/result";
import { quoted } from "../../base/words";
import { digitsLimit } from "../../families/parts";
import { quickestLimit, randomAmounts } from "../../families/stones";
import {
  type Amounts,
  includes,
  inWords,
  largest,
  readAmounts,
  writeRanges,
} from "../../notation/lists";
import { readLoneNumber, readNumber } from "../../notation/numbers";
import { amountsList } from "../../rules/moves";
import { lastMoveGoal, type Rules } from "../../rules/rules";

export interface Race {
  readonly total: bigint;
  readonly to: bigint;
  readonly add: Amounts;
}

function openAmounts({ total, to, add }: Race): Amounts {
  return total < to ? add : [];
}

/** A move is the amount added. */
export const race: Rules<Race, bigint> = {
  game: {
    name: "race",
    title: "Race",
    tagline: "One counter, two players, one finish line.",
    family: "track",
    example: "race 0 to=21 add=1-4",
    options: [
      { name: "to", label: "Finish", kind: "number", least: 1 },
      { name: "add", label: "You may add", kind: "amounts", least: 1 },
    ],
    allowsMisere: true,
  },
  read({ position, options }) {
    const total = readLoneNumber(position);
    if (!total.ok) return total;
    const to = readLoneNumber(options.to ?? "");
    if (!to.ok) return fail(to.error.code, `In to=: ${to.error.message}`);
    const add = readAmounts("add", options.add ?? "", 1n);
    return add.ok ? ok({ total: total.value, to: to.value, add: add.value }) : add;
  },
  write: ({ total, to, add }) => ({
    position: `${total}`,
    options: { to: `${to}`, add: writeRanges(add) },
  }),
  readMove(text) {
    const amount = readNumber(text.replace(/^\+/, ""));
    return amount.ok
      ? amount
      : fail("illegal-move", `${quoted(text)} is not a move. Write it like +2.`);
  },
  writeMove: (amount) => `+${amount}`,
  moves: (state) => amountsList(openAmounts(state)),
  firstMove: (state) => openAmounts(state)[0]?.low,
  play(state, amount) {
    if (state.total >= state.to) return fail("illegal-move", "The race is over.");
    return includes(state.add, amount)
      ? ok({ ...state, total: state.total + amount })
      : fail("illegal-move", `You may add ${inWords(state.add)}.`);
  },
  howToMove: ({ add }) => `Add ${inWords(add)} to the total.`,
  goal: ({ to }, misere) => lastMoveGoal(`reaches or passes ${to}`, misere),
  whenFinished: ({ to }) => `The race stops at ${to} or beyond.`,
  narrate: ({ total }, amount) => `add ${amount}, making ${total + amount}`,
  view: (state) => ({
    family: "track",
    total: state.total,
    finish: state.to,
    amounts: openAmounts(state),
    move: race.writeMove,
  }),
  boardLimit: ({ to, add }) => digitsLimit([to, largest(add)]),
  lengthLimit: ({ total, to, add }) => quickestLimit((to - total) / largest(add)),
  random: (random, scale) =>
    `0 to=${between(random, 6 * scale, 12 * scale)} add=${randomAmounts(random, scale)}`,
};
