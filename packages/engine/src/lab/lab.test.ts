import { expect, test } from "vitest";
import { placeOfFault, unwrap } from "../index";
import { gridOf, judgeGuess, losingIn, pairTableOf, tableOf } from "../solver";

const table = (rule, last) => unwrap(tableOf(`custom ${last} rule="${rule}"`));
const GRUNDY = "n -> a | n - a for a in 1..n-1 if 2*a != n";

test.each([
  [
    "n -> n / k for k in 2..6",
    1000,
    { kind: "leading-digit", base: 12, proved: false, observedUpTo: 1000 },
  ],
  ["n -> n / k for k in 2..6", 1727, { kind: "leading-digit", base: 12 }],
  [
    "n -> n - highbit(n - 1) if n > 1; n -> n / 2 if n % 2 == 0",
    1000,
    { kind: "bit-parity", byParity: [1, 0, 0, 1] },
  ],
  ["n -> n - k for k in {1, 3, 4}", 5, { kind: "periodic", period: 7, preperiod: 0, proved: true }],
  [
    "n -> n - k for k in {1, 3, 4} if isqrt(n) > 0",
    100,
    { kind: "periodic", period: 7, preperiod: 0, proved: false },
  ],
  [
    "n -> n - k for k in {2, 4, 7} if isqrt(n) > 0",
    100,
    { kind: "periodic", period: 3, preperiod: 8, proved: false },
  ],
  ["n -> n - k for k in 1..n", 100, { kind: "arithmetic-periodic", period: 1, saltus: 1 }],
  [
    "n -> n - k for k in 1..n; n -> a | n - a for a in 1..n-1",
    200,
    { kind: "arithmetic-periodic", period: 4, preperiod: 1, saltus: 4 },
  ],
  ["n -> n - k*k for k in 1..isqrt(n)", 2000, { kind: "none" }],
  [GRUNDY, 269, { kind: "periodic", of: "outcomes", period: 1, preperiod: 54, proved: false }],
  [GRUNDY, 270, { kind: "none" }],
])("%s, up to %i", (rule, last, pattern) => {
  const found = table(rule, last);
  expect(found.pattern).toMatchObject(pattern);
  expect(found.explanation).toContain(found.pattern.proved ? "is proved" : "Observed up to");
});

test("{1, 2, 300} looks like period 3, and its proved period is another", () => {
  const { values, pattern } = table("n -> n - k for k in {1, 2, 300}", 200);
  expect([...values]).toEqual([...values.keys()].map((size) => size % 3));
  expect(pattern).toMatchObject({ period: 301, proved: true });
});

test("the built-in heap games have tables, and the others say why not", () => {
  expect([...unwrap(tableOf("subtraction 7 take=1,3,4")).values]).toEqual([0, 1, 0, 1, 2, 3, 2, 0]);
  expect(
    ["divide 500", "twos 500", "nim 50"].map((setup) => unwrap(tableOf(setup)).pattern.kind),
  ).toEqual(["leading-digit", "bit-parity", "arithmetic-periodic"]);
  expect(
    ["cram 3x3", "nim 3 4", "nim 3 + nim 4", "nim 10^8"].map((setup) => tableOf(setup).error.code),
  ).toEqual(["invalid", "invalid", "invalid", "too-large"]);
});

test("a grid shows Wythoff's losing pairs", () => {
  const grid = unwrap(
    gridOf(
      "(a,b) -> (a-k,b) for k in 1..a; (a,b) -> (a,b-k) for k in 1..b; (a,b) -> (a-k,b-k) for k in 1..min(a,b)",
      20,
    ),
  );
  // Source: https://oeis.org/A002251
  expect(grid.slice(0, 13).map((row) => row.indexOf(0))).toEqual([
    0, 2, 1, 5, 7, 3, 10, 4, 13, 15, 6, 18, 20,
  ]);
});

test.each([
  ["n % 7 == 0 or n % 7 == 2", true, "all 101 cases"],
  ["n % 7 in {0, 2}", true, "losing"],
  ["n % 7 == 0", false, "n = 2, where the player to move loses"],
  ["n % 2", false, "n = 4: it gives 0, and the value is 2"],
])("the guess %s", (guess, holds, words) => {
  const cases = [...table("n -> n - k for k in {1, 3, 4}", 100).values].map((value, size) => [
    [size],
    value,
  ]);
  expect(unwrap(judgeGuess(guess, ["n"], cases))).toEqual({
    holds,
    words: expect.stringContaining(words),
  });
});

test("losing remainders are claimed only from where the period starts", () => {
  // Dawson's chess is also lost at 0, 14 and 34.
  expect(tableOf("dawson 200").value.explanation).toContain(
    "from 52 on. From there, the player to move loses when n % 34 is 4, 8, 20, 24 or 28.",
  );
});

test("losing positions are counted and listed: of heaps, of pairs, under misère and with draws", () => {
  // Project Euler 306
  expect(unwrap(tableOf("octal 10^6 code=0.07")).counts.winning).toBe(852_938);
  expect(unwrap(tableOf("subtraction 9 take=1-3 misere")).summary).toBe(
    "Of these 10 positions, the player to move wins 7 and loses 3: 1, 5, 9.",
  );
  const wythoff =
    'custom (5,7) rule="(a,b) -> (a-k,b) for k in 1..a; (a,b) -> (a,b-k) for k in 1..b; (a,b) -> (a-k,b-k) for k in 1..a"';
  const losing = (setup) => [...losingIn(unwrap(pairTableOf(setup)))].join(" ");
  expect(losing(wythoff)).toBe("(0,0) (1,2) (2,1) (3,5) (4,7) (5,3)");
  expect(losing(`${wythoff} misere`)).toBe("(0,1) (1,0) (2,2) (3,5) (4,7) (5,3)");
  const upwards = unwrap(
    tableOf('custom (23,) rule="(n,) -> (n + k,) for k in 1..4 if n + k <= 23"'),
  );
  expect([...losingIn(upwards)]).toEqual(["(3,)", "(8,)", "(13,)", "(18,)", "(23,)"]);
  expect(table("n -> n - 1 score 1", 20)).toMatchObject({
    of: "outcomes",
    counts: { winning: 10, drawn: 11, losing: 0 },
    explanation: expect.stringContaining("never loses"),
  });
});

test("a guess with ^ between names is told of xor, and xor then holds", () => {
  const cases = [1, 2, 3, 900].flatMap((a) => [1, 2, 3, 900].map((b) => [[a, b], a ^ b]));
  expect(unwrap(judgeGuess("a ^ b", ["a", "b"], cases)).words).toContain("write xor(a, b)");
  expect(judgeGuess("a ^ b == 0", ["a", "b"], [[[900, 900], 0]]).error.message).toContain(
    "write xor(a, b)",
  );
  expect(unwrap(judgeGuess("a ^ 2", ["a", "b"], cases)).words).not.toContain("xor");
  expect(unwrap(judgeGuess("xor(a, b)", ["a", "b"], cases)).holds).toBe(true);
});

test.each([
  [tableOf, 'custom 9 rule="n -> n - 1\nn -> 0 / (n - 5)"', 8],
  [tableOf, 'custom 9 rule="n -> n - 1\nn -> 0 / (n - 5)" misere', 8],
  [tableOf, 'custom (9,) rule="(n,) -> (n - 1,)\n(n,) -> 0 / (n - 5)"', 11],
  [pairTableOf, 'custom (9,9) rule="(a, b) -> (a - 1, b)\n(a, b) -> 0 / (a - 5)"', 13],
  [tableOf, 'custom 9 rule="n → n - 1\nn → (n ≥ 0) * 0 / (n - 5)"', 17],
])("a table's fault is placed in the rule as it was typed: %#", (tabulate, setup, column) => {
  expect(placeOfFault(tabulate(setup).error)).toEqual({ line: 2, column });
});
