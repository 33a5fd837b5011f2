import { expect, test } from "vitest";
import { between, oneOf, readRule, seededRandom, unwrap } from "../../index";
import { seatBot, vetSetup } from "../../solver";
import { movesOf as listedMoves, positionOf, verdictOf } from "../../testing/brute-force";
import { knownGameOf, movesIn } from "./known-game";

const setupOf = (parts, rule) => `custom ${parts} rule="${rule}"`;
const within = (most) => ({ stop: (steps) => steps > most });

test("a win in one move is found without a value", () => {
  const rule = "n -> n/d for d in divisors(n) if d>1 and d%2==1; n -> n-1 if n>1";
  const brief = (size) => verdictOf(setupOf(size, rule), { ...within(1_000_000), brief: true });
  expect(brief(999_999_999)).toMatchObject({ outcome: "win", winningMoves: ["1:1"] });
  // Codeforces 1370C: of the even numbers above 2, powers of 2 and twice a prime lose.
  expect(
    [2 ** 29, 2 * 499_999_993, 2 * 3 * 166_666_651].map((size) => brief(size).outcome),
  ).toEqual(["loss", "loss", "win"]);
});

test("the race to 160 with each of 1 to 20 once is won", () => {
  const rule = "(m,u,t) -> (m,u+2^(k-1),max(0,t-k)) for k in 1..m if t>0 and u/2^(k-1)%2==0";
  expect(
    verdictOf(setupOf("(20,0,160)", rule), { ...within(30_000_000), brief: true }).outcome,
  ).toBe("win");
});

test.each([
  ["n -> n - k for k in {1,3,4} if k <= n", "subtraction # take=1,3,4"],
  ["n -> n - k for k in 1..10^12 if n - k >= 0 and k > 0", "subtraction # take=1-10^12"],
  ["n -> n - k for k in 1..min(n, 10^9)", "subtraction # take=1-10^9"],
  ["n -> m for m in 0..n-1 if n - m in {1, 3, 4}", "subtraction # take=1,3,4"],
  ["n -> m for m in max(0, n - 3)..n-1", "subtraction # take=1-3"],
  ["n -> n - k*k for k in 1..4 if k != 2", "subtraction # take=1,9,16"],
  ["n -> n - k for k in 1..n if k <= 5; 2 -> 0", "subtraction # take=1-5"],
  ["n -> n - k for k in (1, 3, 4)", "subtraction # take=1,3,4"],
  ["n -> n - k for k in 1..600 if k <= n and k % 299 == 1", "subtraction # take=1,300,599"],
  ["n -> n - k for k in 1..n", "nim #"],
  ["n -> a | n - k - a for k in 1..2 for a in 0..n-k", "kayles #"],
  ["n -> a | n - k - a for k in 1..min(2, n) for a in 0..(n-k)/2", "kayles #"],
  ["n -> a | b for a in 0..n for b in 0..n if a + b + 2 == n", "octal # code=0.07"],
  ["n -> max(0, i - 2) | max(0, n - i - 1) for i in 1..n", "dawson #"],
  ["n -> n - 1 if n > 1; n -> a | n - 2 - a for a in 1..n-3; 2 -> 0", "octal # code=0.25"],
])("%s gets the proof of %s", (rule, game) => {
  const size = game.includes("0.25") ? "500" : "10^18";
  const [own, known] = [setupOf(size, rule), game.replace("#", size)].map((setup) =>
    verdictOf(setup, { ...within(2_000_000), brief: true }),
  );
  expect(own).toMatchObject({
    outcome: known.outcome,
    grundy: known.grundy,
    reasons: known.reasons,
  });
  for (const move of own.winningMoves)
    expect(verdictOf(unwrap(positionOf(own.setup).play(move)).position.setup).outcome).toBe("loss");
});

test.each([
  "n -> n - k for k in {1,3,4} if k < n",
  "n -> n - k for k in {1,3,4} if n != 300",
  "n -> n - k for k in {1,3,4} if n < 10^12",
  "n -> n - k for k in {1,3,4} if n % 1000 != 999",
  "n -> n - k for k in 1..n/2",
  "n -> n - k for k in 1..3; n -> 0 if n > 400",
  "n -> n - k - 1 for k in 0..min(n, 10^9) if turn == 0",
  "n -> a | n - 1 - a for a in 0..min(n, 40)",
  "n -> a | n - 1 - a for a in 0..n/2 if 2 * a != n - 50",
  "n -> a | n - 1 - a for a in 0..n/3",
])("%s is not taken for a subtraction game or Kayles", (rule) => {
  const game = knownGameOf(unwrap(readRule(rule)));
  expect(
    game?.kind === "subtraction" || game?.kind === "nim" || game?.rule.digits.includes(7),
  ).toBeFalsy();
});

test("a random rule that is recognised has its game's moves on far larger heaps than were tried", () => {
  const random = seededRandom(3);
  const small = () => between(random, 0, 4);
  const term = () =>
    oneOf(random, ["a", "n", "n - a", "2 * a", "n / 2", "k", "a + k", "min(a, n - a)", "n - k"]);
  const condition = () =>
    `if ${term()} ${oneOf(random, ["<", "<=", "!=", ">=", ">", "=="])} ${random() < 0.5 ? small() : `${term()} + ${small()}`}`;
  const clause = () =>
    `n -> ${oneOf(random, ["n - k", "a | n - k - a", "a | n - k - a", "n - a", "a", "max(0, a - 1) | n - a - k"])} for k in ${1 + small()}..${2 + small()} for a in ${small() >> 2}..${oneOf(random, ["n", "n - k", "n / 2", "3", "min(n, 4)"])} ${random() < 0.7 ? condition() : ""}`;
  let recognised = 0;
  for (let run = 0; run < 250; run++) {
    const rule = Array.from({ length: between(random, 1, 2) }, clause).join("; ");
    const game = knownGameOf(unwrap(readRule(rule)));
    if (game === undefined) continue;
    recognised++;
    for (const size of [1_000n, 1_001n]) {
      const { count, at } = movesIn(game).resultsOf(size);
      const expected = Array.from(
        { length: Number(count) },
        (_, index) => `1:${at(BigInt(index)).join("+")}`,
      );
      expect(listedMoves(positionOf(setupOf(size, rule))).sort(), rule).toEqual(expected.sort());
    }
  }
  expect(recognised).toBeGreaterThan(30);
});

test("an unknown offers an observed pattern as a conjecture, and only that", () => {
  const halving = "n -> n - 1; n -> n - 2 if n % 2 == 0";
  const verdict = verdictOf(setupOf("10^18", halving), within(200_000));
  expect(verdict).toMatchObject({
    outcome: "unknown",
    winningMoves: [],
    conjecture: { outcome: "win", pattern: { kind: "periodic", proved: false } },
  });
  expect(verdict.explanation).toContain(
    "A conjecture, which may be wrong: the player to move wins",
  );
  const guess = (parts, rule, how = "") =>
    verdictOf(setupOf(parts, rule) + how, within(200_000)).conjecture?.outcome;
  expect(guess("10^18 10^18", halving)).toBe("loss");
  expect(guess(10n ** 18n + 1n, halving)).toBe(verdictOf(setupOf(1001, halving)).outcome);
  expect(guess("10^18", halving, " misere")).toBe(
    verdictOf(`${setupOf(1000, halving)} misere`).outcome,
  );
  expect(guess("10^18", "n -> n - 1; n -> n - 2 if n > 10^9")).toBeUndefined();
});

test("a rule that counts up from a plain 0 is told how to write it, and then works", () => {
  const setup = setupOf(0, "n -> n + k for k in 1..4 if n + k <= 23");
  for (const message of [verdictOf(setup).explanation, vetSetup(setup).error.message]) {
    const [, start, rule] =
      /A plain 0 has no moves.*start from (\S+), and write the rule like (.*)\.$/.exec(message);
    expect(verdictOf(setupOf(start, rule)).winningMoves).toEqual(["1:(3,)"]);
  }
  expect(verdictOf(setupOf(0, "n -> n / 2; n -> n - 1")).explanation).not.toContain("plain 0");
});

test("two people may play a rule that is too large to explore, but not a bot, and not one that loops", () => {
  const anyCard = "(...l, a, ...r) -> (...l, ...r) score a";
  const row = `(${Array.from({ length: 30 }, (_, at) => at + 1)})`;
  expect(vetSetup(setupOf(row, anyCard)).error).toBeUndefined();
  expect(seatBot(setupOf(row, anyCard), "casual", "second", Math.random).error.message).toContain(
    "Play a friend",
  );
  expect(
    vetSetup(setupOf("10^9", "n -> n - 1; n -> n / 2; n -> n if n == 10^9 - 2 or n < 100")).error
      .message,
  ).toContain("loops");
});

test.each(["n -> n + 1; n -> 0", "n -> n + 1 if n < 10^6; n -> 1 if n == 10^6; n -> 0"])(
  "%s is no match for two people either",
  (rule) => {
    expect(vetSetup(setupOf(1, rule)).error.message).toContain("may never end");
  },
);

test("a subtraction game whose period is out of reach is still searched", () => {
  const setup = setupOf("10^12", "n -> n - k for k in {10^10, 3*10^10+1} if k <= n");
  expect(verdictOf(setup, within(3_000_000)).outcome).toBe("win");
});

test("a match is refused a move only for the rule's own limits, and is allowed what it always was", () => {
  const sum = positionOf(`subtraction 6000 take=1,6000 + ${setupOf(1, "n -> n/2")}`);
  expect(unwrap(sum.play("1/1:5999")).limit()).toBeUndefined();
  expect(
    positionOf(setupOf("(600,2)", "(a,b) -> (0,k) | (0,b) for k in 0..a-1")).unplayable,
  ).toBeUndefined();
});

test("a start that has been explored is not explored again, but another start of its rule is", () => {
  const rule = "n -> n - k*k - 3 for k in 1..isqrt(n) if k*k + 3 <= n; n -> n if n == 2001";
  function looksAtBudget(setup) {
    let looks = 0;
    unwrap(vetSetup(setup, () => looks++));
    return looks;
  }
  expect(looksAtBudget(setupOf(2000, rule))).toBeGreaterThan(10);
  expect(looksAtBudget(setupOf(2000, rule))).toBe(0);
  expect(vetSetup(setupOf(2001, rule)).error.message).toContain("loops");
});

test("a sum that is too large for a bot is refused again, though its first part has been explored", () => {
  const [one, other] = [8000, 8001].map((size) =>
    setupOf(size, "n -> n - k*k - 2 for k in 1..isqrt(n); n -> n - 1"),
  );
  const seat = (setup) => seatBot(setup, "casual", "first", seededRandom(0));
  expect(seat(`${one} + ${other}`).error?.code).toBe("too-large");
  expect(seat(`${one} + ${other}`).error?.code).toBe("too-large");
  expect([seat(one).ok, seat(other).ok]).toEqual([true, true]);
});
