import { between, oneOf } from "../../base/random";
import { fail, ok, type Result } from "../../base/result";
import { noSuchPart, readPartMove } from "../../families/parts";
import { MOST_PIECES } from "../../language/clause";
import { inOrder, withoutEmpties } from "../../language/moves";
import { writeBriefly } from "../../language/row";
import { joined, mapped } from "../../rules/moves";
import type { Game, Rules } from "../../rules/rules";
import { boardLimit, isStuck, judgeMove, listable, MOST_PARTS_ON_BOARD } from "./moves";
import { readParts } from "./parts";
import { afterMove, type Custom, OPTIONS, type PartMove, readCustom, writeCustom } from "./state";
import { customView, writeMove } from "./view";
import { goalWords, moveWords, zeroCaveat } from "./words";

const RANDOM_RULES = [
  "n -> n - k*k for k in 1..isqrt(n)",
  "n -> n - d for d in divisors(n) if d < n",
  "n -> n / 2; n -> n - 3",
  "n -> n - d for d in digits(n) if d > 0",
];

const GAME: Game = {
  name: "custom",
  title: "Your own rule",
  titleAsPart: "Custom game",
  tagline: "Type a rule in the lab, and play it.",
  family: "parts",
  example: 'custom 13 rule="n -> n - k*k for k in 1..isqrt(n)"',
  options: OPTIONS,
  allowsMisere: true,
  needsVetting: true,
};

function gameAt({ program: { hasValues, scores, wins, draws, readsTurn } }: Custom): Game {
  if (hasValues) return GAME;
  return {
    ...GAME,
    allowsMisere: !(scores || wins || draws),
    ...(!scores && { decidedBy: "its goals" }),
    ...(readsTurn && { partisan: true }),
  };
}

function readMove(text: string): Result<PartMove> {
  const move = readPartMove(text, "1:5, 1:4+6 or 1:(3,2)");
  if (!move.ok) return move;
  const [part, result] = move.value;
  if (result === "win" || result === "draw") return ok({ part, into: result });
  const into = readParts(result.replaceAll("+", " "));
  if (!into.ok) return into;
  if (into.value.length === 0) return fail("illegal-move", "Say what the part becomes.");
  const pieces = withoutEmpties(into.value);
  return pieces.length > MOST_PIECES
    ? fail("illegal-move", `A move leaves at most ${MOST_PIECES} parts.`)
    : ok({ part, into: pieces });
}

export const custom: Rules<Custom, PartMove> = {
  game: GAME,
  gameAt,
  read: readCustom,
  write: writeCustom,
  readMove,
  writeMove,
  asListed: ({ part, into }) => ({ part, into: inOrder(into) }),
  moves: (state, charge) =>
    joined(
      (state.after ? [] : state.parts).map((one, part) =>
        mapped(listable(state, one, charge), ({ into }) => ({ part, into })),
      ),
    ),
  firstMove(state) {
    for (const [part, one] of state.after ? [] : state.parts.entries()) {
      const options = listable(state, one);
      if (options.count > 0n) return { part, into: options.at(0n).into };
    }
    return undefined;
  },
  hasEnded: (state, charge) =>
    state.after !== undefined || state.parts.every((part) => isStuck(state, part, charge)),
  play(state, move) {
    const before = state.parts[move.part];
    if (before === undefined) return noSuchPart(state.parts, "part");
    if (state.after) return fail("illegal-move", "The game is over.");
    const score = judgeMove(state, before, move.into);
    if (!score.ok) return fail("illegal-move", score.error.message);
    if (score.value !== undefined) return ok(afterMove(state, move, score.value));
    const part = writeBriefly(before);
    return fail(
      "illegal-move",
      typeof move.into === "string"
        ? `The rule gives no ${move.into} at ${part}.`
        : `The rule does not turn ${part} into that.`,
    );
  },
  lead({ program, scores: [mine, theirs], after }) {
    if (!program.scores || after === "win") return undefined;
    return after === "draw" ? 0n : BigInt(mine) - BigInt(theirs);
  },
  declaredOutcome: ({ after }) => after && (after === "win" ? "loss" : "draw"),
  howToMove: ({ program }) => `Change one part by the rule “${program.text}”.`,
  goal: goalWords,
  caveat: zeroCaveat,
  narrate(state, move) {
    const score = state.program.scores
      ? judgeMove(state, state.parts[move.part] ?? 0, move.into)
      : undefined;
    return moveWords(state, move, (score?.ok && score.value) || 0);
  },
  view: customView,
  boardLimit,
  limitAfter(next, { part, into }) {
    // The other parts have the moves that they had, unless those depend on the turn.
    const isWhole = next.program.readsTurn || next.parts.length > MOST_PARTS_ON_BOARD;
    return boardLimit(
      isWhole ? next : { ...next, parts: next.parts.slice(part, part + into.length) },
    );
  },
  random(random, scale) {
    const parts = Array.from({ length: between(random, 1, 2) }, () =>
      between(random, 2 * scale, 7 * scale),
    );
    return `${parts.join(" ")} rule="${oneOf(random, RANDOM_RULES)}"`;
  },
};
