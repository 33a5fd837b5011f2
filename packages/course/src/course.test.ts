import { indexBelow, readSetup, seededRandom, unwrap } from "@lastmove/engine";
import { chooseMove, seatBot, solve } from "@lastmove/engine/solver";
import { describe, expect, test } from "vitest";
import { CHAPTERS, LESSONS } from ".";

const positionOf = (setup) => unwrap(readSetup(setup));
const verdictOf = (setup) => unwrap(solve(setup, { brief: true }));
const atRandom = ({ moves }, random) => moves.at(indexBelow(random, moves.count));
const asBot =
  (level) =>
  ({ setup }, random) =>
    chooseMove(setup, level, random);

function learnerWins(setup, learnerStarts, learner, bot, random) {
  let [position, isLearners] = [positionOf(setup), learnerStarts];
  for (; !position.ending; isLearners = !isLearners)
    position = unwrap(position.play((isLearners ? learner : bot)(position, random))).position;
  return position.ending === (isLearners ? "win" : "loss");
}

test("31 lessons in seven chapters, each with its own address, and five flaws", () => {
  expect(CHAPTERS.map(({ lessons }) => lessons.length)).toEqual([7, 3, 3, 6, 4, 3, 5]);
  expect(new Set(LESSONS.map(({ slug }) => slug)).size).toBe(31);
  expect(LESSONS.flatMap(({ flaws = [] }) => flaws)).toHaveLength(5);
});

describe.each(LESSONS)("$title", (lesson) => {
  const fresh = Array.from({ length: 12 }, (_, seed) => lesson.fresh(seededRandom(seed)));

  test("the stated answer is the solver's", () => {
    const position = positionOf(lesson.setup);
    const { outcome, winningMoves, reasons } = unwrap(solve(lesson.setup));
    const winningWords = winningMoves.map((move) => unwrap(position.play(move)).words);
    const [, side, move, rest] = /^Go (first|second)(?: and,? ([^.]+))?\. ?(.*)$/.exec(
      lesson.answer,
    );
    expect(side).toBe({ win: "first", loss: "second" }[outcome]);
    if (move) expect(winningWords).toContain(move);

    const [{ moves, finalSums }] = reasons;
    const others = winningWords
      .filter((words) => words !== move)
      .map((words) => /\d+/.exec(words)[0]);
    const trueEndings = [
      moves === undefined ? "" : `The game lasts exactly ${moves} moves.`,
      finalSums && `Best play ends ${finalSums.join(" to ")}.`,
      others.length === 1 && `Taking ${others[0]} works too.`,
      others.length === 2 &&
        others[0] === others[1] &&
        `Taking ${others[0]} from either other heap works too.`,
    ];
    expect(trueEndings).toContain(rest);
    expect(lesson.finish).toBe(moves === undefined ? "win" : "predict");
  });

  test("its strip has both winning and losing cells", () => {
    expect(
      new Set(lesson.strip.cells.map(({ setup }) => verdictOf(setup).outcome === "loss")),
    ).toEqual(new Set([true, false]));
  });

  test("the perfect bot can take either side of every position in it", () => {
    for (const setup of [
      lesson.setup,
      lesson.smallCase.setup,
      ...(lesson.warmUps ?? []),
      ...(lesson.flaws ?? []).flatMap(({ setups }) => setups),
      ...fresh,
    ]) {
      expect(positionOf(setup).unplayable).toBeUndefined();
      for (const wish of ["first", "second"])
        expect(seatBot(setup, "perfect", wish, Math.random).ok, setup).toBe(true);
    }
  });

  test("its fresh numbers are fresh, and luck seldom gets through them", () => {
    const seen = [lesson.setup, ...(lesson.warmUps ?? [])];
    for (let seed = 0; seed < 300; seed++)
      expect(seen).not.toContain(positionOf(lesson.fresh(seededRandom(seed))).setup);
    expect(new Set(fresh).size).toBeGreaterThan(2);
    const verdicts = fresh.map(verdictOf);
    if (lesson.finish === "predict") {
      expect(new Set(verdicts.map(({ reasons }) => reasons[0].moves)).size).toBeGreaterThan(2);
      return;
    }
    expect(verdicts.map(({ outcome }) => outcome)).not.toContain("draw");
    // A guesser who even picks the right side.
    const lucky = verdicts
      .slice(0, 6)
      .filter(({ setup, outcome }, seed) =>
        learnerWins(setup, outcome === "win", atRandom, asBot("perfect"), seededRandom(seed)),
      );
    expect(lucky.length).toBeLessThanOrEqual(1);
  });
});

test.each(LESSONS.flatMap(({ flaws = [] }) => flaws))(
  "a learner can refute: $claim",
  ({ setups, learnerStarts, level = "perfect" }) => {
    expect(
      setups.some((setup) =>
        learnerWins(setup, learnerStarts, asBot("perfect"), asBot(level), seededRandom(1)),
      ),
    ).toBe(true);
  },
);
