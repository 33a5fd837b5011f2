import { ascending } from "../../base/arithmetic";
import { between, several } from "../../base/random";
import { fail, ok, type Result } from "../../base/result";
import { figure } from "../../base/words";
import { digitsLimit } from "../../families/parts";
import { members, readRanges, sizeOf, toRanges, writeRanges } from "../../notation/lists";
import { readNumber, readNumbers } from "../../notation/numbers";
import { unwrapped } from "../../notation/typing";
import { listOf } from "../../rules/moves";
import type { Rules } from "../../rules/rules";

export interface Pick {
  /** Smallest first. A number may be on several cards. */
  readonly cards: readonly bigint[];
  /** The mover's sum, then the opponent's. */
  readonly sums: readonly [bigint, bigint];
}

const NO_CARDS = "-";
const MOST_CARDS = 10_000;
const MOST_CARDS_ON_BOARD = 100;

function readCards(text: string): Result<bigint[]> {
  const ranges = readRanges(text === NO_CARDS ? "" : text);
  if (!ranges.ok) return ranges;
  return sizeOf(ranges.value) > MOST_CARDS
    ? fail("too-large", `Pick may have at most ${figure(MOST_CARDS)} cards.`)
    : ok([...members(ranges.value)].sort(ascending));
}

/** A move is the number taken. */
export const pick: Rules<Pick, bigint> = {
  game: {
    name: "pick",
    title: "Pick",
    tagline: "Take cards in turn. The larger sum wins.",
    family: "cards",
    example: "pick 1-20",
    options: [{ name: "sums", label: "Sums so far", kind: "state", least: 0, default: "0,0" }],
    allowsMisere: false,
  },
  read({ position, options }) {
    const cards = readCards(position);
    if (!cards.ok) return cards;
    // In brackets, so that 110,100 reads as two numbers.
    const sums = readNumbers(`[${unwrapped(options.sums ?? "")}]`);
    if (!sums.ok) return fail(sums.error.code, `In sums=: ${sums.error.message}`);
    const [mine, theirs, extra] = sums.value;
    return mine === undefined || theirs === undefined || extra !== undefined
      ? fail("invalid", "sums= takes two numbers, the mover's first, as in sums=20,19.")
      : ok({ cards: cards.value, sums: [mine, theirs] });
  },
  write: ({ cards, sums }) => ({
    position: cards.length > 0 ? writeRanges(toRanges(cards)) : NO_CARDS,
    options: { sums: sums.join(",") },
  }),
  readMove: readNumber,
  writeMove: String,
  moves: ({ cards }) => listOf([...new Set(cards)].reverse()),
  play({ cards, sums: [mine, theirs] }, card) {
    const at = cards.indexOf(card);
    return at < 0
      ? fail("illegal-move", `There is no ${card} on the table.`)
      : ok({ cards: cards.toSpliced(at, 1), sums: [theirs, mine + card] });
  },
  lead: ({ sums: [mine, theirs] }) => mine - theirs,
  howToMove: () => "Take any card.",
  goal: ({ sums: [mine, theirs] }) =>
    `When none is left the larger sum wins, and equal sums draw.${mine + theirs > 0n ? ` Whoever moves first starts with ${mine}, and the other player with ${theirs}.` : ""}`,
  narrate: (_, card) => `take the ${card}`,
  view: ({ cards, sums }) => ({
    family: "cards",
    cards: cards.map((value) => ({ value, move: `${value}` })),
    sums,
  }),
  boardLimit: ({ cards, sums }) =>
    cards.length > MOST_CARDS_ON_BOARD
      ? `A board shows at most ${MOST_CARDS_ON_BOARD} cards.`
      : digitsLimit([...cards, ...sums]),
  random(random, scale) {
    const cards = several(random, 1 + 2 * scale + between(random, 0, 1), 1, 8 * scale);
    // The second player's head start makes the first player's advantage a question.
    return `${cards.join(" ")} sums=0,${between(random, 0, 6 * scale)}`;
  },
};
