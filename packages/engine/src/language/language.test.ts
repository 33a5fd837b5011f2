import fc from "fast-check";
import { expect, test } from "vitest";
import { readSetup, unwrap } from "../index";
import { solve, vetSetup } from "../solver";
import { movesOf, positionOf, verdictOf } from "../testing/brute-force";

const setupOf = (parts, rule) => `custom ${parts} rule="${rule}"`;
const resultsOf = (rule, from = 1) =>
  movesOf(positionOf(setupOf(from, rule))).map((move) => move.slice(2));
const soon = { stop: (steps) => steps > 300_000 };

test.each([
  ["2^3^2", "512"],
  ["10 + -2^2", "6"],
  ["10 + -7 / 2", "6"],
  ["-7 % 3", "2"],
  ["10 + 7 % -3", "8"],
  ["20 - 3 - 2 * 4", "9"],
  ["0 * -1", "0"],
  ["9007199254740991 + 2", "9007199254740993"],
  ["94906267 * 94906267", "9007199515875289"],
  ["10^18 / 7 % 1000", "857"],
  ["isqrt(10^40 - 1)", "9".repeat(20)],
  ["highbit(12) + highbit(2^31) + highbit(0)", "2147483656"],
  ["popcount(2^70 - 1)", "70"],
  ["gcd(12, -18) + min(5, 3, 4) + max(1, 2) + abs(-9)", "20"],
  ["not 1 == 2 and 0 or 3 > 2", "1"],
  [
    "isprime(2^61 - 1) + 2*isprime(3215031751) + 4*isprime(1) + 8*isprime(2) + 16*isprime(1000003)",
    "25",
  ],
])("%s is %s", (expression, value) => {
  expect(resultsOf(`n -> 0 + (${expression})`)).toEqual([value]);
});

test("sets, several loops, splits, tuples, and results that are no move", () => {
  expect(resultsOf("n -> d for d in divisors(n)", 36)).toEqual("1 2 3 4 6 9 12 18 36".split(" "));
  expect(resultsOf("n -> d for d in divisors(n)", "10^18")).toHaveLength(361);
  expect(resultsOf("n -> d for d in digits(n)", 3053)).toEqual(["3", "0", "5"]);
  expect(resultsOf("n -> a * b for a in {2, 5..6} for b in 1..2 if a != 5", 99)).toEqual([
    "2",
    "4",
    "6",
    "12",
  ]);
  expect(resultsOf("n -> a | n - 1 - a for a in 0..n", 5)).toEqual(["4", "1+3", "2+2"]);
  expect(resultsOf("n -> 7; (n, last) -> (n - k, k) for k in 1..4 if k != last", "(3, 2)")).toEqual(
    ["(2,1)", "(0,3)"],
  );
  expect(resultsOf("n -> 5", 0)).toEqual([]);
  expect(
    unwrap(positionOf(setupOf("1 5", "n -> a | n - a for a in 1..n-1")).play("2:3+2")).position.line
      .position,
  ).toBe("1 3 2");
});

test.each([
  ["sum(digits(n))", "11"],
  ["len(digits(n))", "4"],
  ["digits(n)[2]", "5"],
  ["sum(d * d for d in sort(digits(n)))", "43"],
  ["sum(d * d for d in digits(n))", "34"],
  ["len(divisors(n))", "4"],
  ["divisors(n)[1]", "43"],
])("digits and divisors are rows, except straight after in: %s of 3053 is %s", (formula, value) => {
  expect(resultsOf(`n -> ${formula}`, 3053)).toEqual([value]);
});

test("a rule reads however it is typed, and is written on one line", () => {
  const typed =
    "Custom (5, 2) misère rule=“N → N − 1  # take one\r\n\r\n(a,b) -> (a-k,b)\n  for k in 1..a if k ≠ b;”";
  expect(positionOf(typed).setup).toBe(
    'custom (5,2) rule="n -> n - 1; (a,b) -> (a-k,b) for k in 1..a if k != b" misere',
  );
});

test.each([
  ["n -> n - k", 'Line 1, column 10: "k" has no value here'],
  [
    "n -> n - 1\nn -> sqrt(n)",
    'Line 2, column 6: There is no function "sqrt". Did you mean "isqrt"?',
  ],
  ["n -> n / 2 if n % 2 = 0", 'column 21: "=" is not part of the language. Write == instead.'],
  ["n -> n - 1 or n - 2", "a clause of its own"],
  ["(a, b) -> (a - 1, b)", "no clause for 5: it is about tuples of 2"],
  ["n -> n - k for k in range(1, 4)", "Write a..b, which includes both ends, instead."],
  ["n -> n >> 1", "Write n / 2^k instead."],
  ["a, b -> a - 1, b", "go in brackets"],
  ["(a, *r) -> r", "as in ...r"],
  ["n -> lose if n == 3", "a player with no move loses"],
  ["n -> n - 2k", "Write * to multiply"],
  ["n -> 1..n", 'only come after "in"'],
  ["n -> n - k for k in n", "comes a set"],
  ["n -> min(n - 1", 'Expected "," or ")", but the clause ends'],
  ["n -> n - 1 if 1 < n < 9", "do not chain"],
  [`n -> ${"(".repeat(41)}n${")".repeat(41)}`, "40 deep"],
  [`n -> ${"1+".repeat(2000)}1`, "4,000 characters"],
  [
    "n -> 6 / (n - 3) if n > 1; n -> n - 1",
    'column 8: This divides by zero. Guard it with "if". That is at 3.',
  ],
  ["n -> 9^9^9", "over 1,000 digits"],
  ["n -> n * n", "over 1,000 digits"],
  ["n -> n - 1; n -> 4 if n == 2", "The rule loops, so play need never end: 4 -> 3 -> 2 -> 4."],
])("%s is refused", (rule, message) => {
  expect(solve(setupOf(5, rule)).error.message).toContain(message);
});

test.each(["n -> n / k for k in 2..10^18", "n -> n + 1", "n -> d for d in divisors(2^89 - 1)"])(
  "%s is unknown, and no match is made of it",
  (rule) => {
    expect(verdictOf(setupOf(5, rule), soon).outcome).toBe("unknown");
    expect(vetSetup(setupOf(5, rule)).error.code).toBe("too-large");
  },
);

test("a match is accepted only if every part that it can reach is sound and quick", () => {
  expect(vetSetup(setupOf("200 400 800", "n -> n / k for k in 2..6")).ok).toBe(true);
  expect(
    vetSetup(setupOf(9, "n -> n - 1; n -> 0 if n == 2 for k in 1..10^6")).error.message,
  ).toContain("That is at 2");
  expect(vetSetup(setupOf(9, "n -> n - 1 | n - 1")).error.message).toContain("60 parts");
});

test("long numbers in results are paid for", () => {
  expect(vetSetup(setupOf(1, "n -> 1e999 for k in 1..3990")).error.message).toContain(
    "4,000 steps",
  );
  expect(verdictOf(setupOf(1, "n -> (1e999, 1) for k in 1..100000")).explanation).toContain(
    "3,000,000 steps",
  );
});

test("few positions with many moves are searched, and a fault that play cannot reach does not count", () => {
  const stop = (steps) => steps > 5_000_000;
  expect(verdictOf(setupOf("10^7", "n -> n - 20000*k for k in 1..n/20000"), { stop }).grundy).toBe(
    "500",
  );
  expect(
    verdictOf(setupOf(200002, "n -> n - 2 if n % 2 == 0; n -> 0 if n == 1 for k in 1..10^9"), {
      stop,
    }).grundy,
  ).toBe("1");
});

test("a chain of 300,000 positions does not overflow the stack", () => {
  expect(verdictOf(setupOf("(300001,0)", "(n, m) -> (n - 1, m)")).outcome).toBe("win");
});

test("sparse positions are searched, dense ones tabulated, and a constant set is proved", () => {
  expect(verdictOf(setupOf("10^18", "n -> n / k for k in 2..6")).grundy).toBe(
    verdictOf("divide 10^18").grundy,
  );
  expect(
    verdictOf(setupOf("2000003", "n -> n - k for k in {1, 3, 4} if isqrt(n) > 0")).grundy,
  ).toBe(verdictOf("subtraction 2000003 take=1,3,4").grundy);
  expect(
    verdictOf(setupOf("10^100", "n -> n - k for k in {1, 3}; n -> n - 4"), { stop: () => true }),
  ).toMatchObject({ grundy: "2", reasons: [{ kind: "period", period: 7 }] });
});

test.each([
  [
    "CSES 1729",
    "n -> n - k for k in {1,3,4}",
    ["1", "3", "4", "5", "6", "8", "10"],
    ["2", "7", "9"],
  ],
  ["CSES 2207", "n -> a | n - a for a in 1..n-1 if 2*a != n", ["6", "8"], ["7"]],
  ["LeetCode 1510", "n -> n - k*k for k in 1..isqrt(n)", ["1", "4"], ["2", "7", "17"]],
  [
    "Codeforces 282D",
    "(a,b) -> (a-k,b) for k in 1..a; (a,b) -> (a,b-k) for k in 1..b; (a,b) -> (a-k,b-k) for k in 1..min(a,b)",
    ["(1,1)"],
    ["(1,2)"],
  ],
])("%s", (_, rule, wins, loses) => {
  const outcomes = (parts) => new Set(parts.map((part) => verdictOf(setupOf(part, rule)).outcome));
  expect([outcomes(wins), outcomes(loses)]).toEqual([new Set(["win"]), new Set(["loss"])]);
});

test("the losing sizes of subtract-a-square", () => {
  const losing = Array.from({ length: 110 }, (_, size) => size).filter(
    (size) => verdictOf(setupOf(size, "n -> n - k*k for k in 1..isqrt(n)")).outcome === "loss",
  );
  // Source: https://oeis.org/A030193
  expect(losing).toEqual([
    0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65, 67, 72, 85, 95, 109,
  ]);
});

/** Each clause twice: as text, and as plain JavaScript that shares nothing with the interpreter. */
const range = (low, high) =>
  Array.from({ length: Math.max(0, high - low + 1) }, (_, at) => low + at);
const CLAUSES = [
  (c) => [`n -> n - ${c}`, (n) => [[n - c]]],
  (c) => [`n -> n - k for k in ${c}..${c + 2}`, (n) => range(c, c + 2).map((k) => [n - k])],
  (c) => [
    `n -> n / k for k in 2..${c + 1} if n % k != 1`,
    (n) =>
      range(2, c + 1)
        .filter((k) => n % k !== 1)
        .map((k) => [Math.floor(n / k)]),
  ],
  (c) => [`n -> n - k^2 - ${c} for k in 0..n`, (n) => range(0, n).map((k) => [n - k * k - c])],
  (c) => [
    `n -> a | n - a - ${c} for a in 1..n / 2`,
    (n) => range(1, Math.floor(n / 2)).map((a) => [a, n - a - c]),
  ],
  (c) => [
    `n -> n / 3 | 1 | n % ${c} if n > 4`,
    (n) => (n > 4 ? [[Math.floor(n / 3), 1, n % c]] : []),
  ],
];

test("random rules agree with a brute force over whole positions, in normal and misère play", () => {
  const clause = fc
    .tuple(fc.constantFrom(...CLAUSES), fc.integer({ min: 1, max: 4 }))
    .map(([make, constant]) => make(constant));
  const heaps = fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(
      fc.array(clause, { minLength: 1, maxLength: 3 }),
      heaps,
      fc.boolean(),
      (clauses, start, misere) => {
        const memory = new Map();
        function wins(parts) {
          const key = parts.toSorted().join();
          if (!memory.has(key)) {
            const next = parts.flatMap((n, at) =>
              n === 0
                ? []
                : clauses
                    .flatMap(([, moves]) => moves(n))
                    .filter((pieces) => pieces.every((piece) => piece >= 0))
                    .map((pieces) => parts.toSpliced(at, 1, ...pieces.filter(Boolean))),
            );
            memory.set(key, next.length === 0 ? misere : next.some((option) => !wins(option)));
          }
          return memory.get(key);
        }
        const { outcome, winningMoves } = verdictOf(
          `${setupOf(start.join(" "), clauses.map(([text]) => text).join("; "))} ${misere ? "misere" : ""}`,
        );
        expect(outcome).toBe(wins(start) ? "win" : "loss");
        for (const [part, ...pieces] of winningMoves.map((move) => move.split(/[:+]/).map(Number)))
          expect(wins(start.toSpliced(part - 1, 1, ...pieces))).toBe(false);
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});

test("damaged and random rules are refused or answered, and never throw", () => {
  const word = fc.constantFrom(
    ..."n n k a 0 1 2 7 10^18 + - * / % ^ .. ( ) { } , | ; -> for in if and or not == < min( gcd( isqrt( isprime( highbit( divisors( digits( constructor( é \n".split(
      " ",
    ),
  );
  const sound = fc.constantFrom(
    "n -> n - k * k for k in 1 .. isqrt( n )",
    "n -> a | n - a for a in 1 .. n - 1 if 2 * a != n",
    "n -> n / k for k in { 2 , 3 }",
    "n -> ( n - 1 , 2 ) ; ( a , k ) -> a - k",
  );
  let answered = 0;
  fc.assert(
    fc.property(
      sound,
      fc.array(fc.tuple(fc.nat(22), fc.nat(1), word), { maxLength: 2 }),
      (rule, edits) => {
        const setup = setupOf(
          6,
          edits
            .reduce((words, [at, cut, put]) => words.toSpliced(at, cut, put), rule.split(" "))
            .join(" "),
        );
        const read = readSetup(setup);
        if (read.ok)
          expect(positionOf(read.value.setup).unplayable?.code).toBe(read.value.unplayable?.code);
        const result = solve(setup, { stop: (steps) => steps > 20_000 });
        if (result.ok) answered++;
        else expect(["invalid", "too-large"]).toContain(result.error.code);
      },
    ),
    { seed: 7, numRuns: 2500 },
  );
  expect(answered).toBeGreaterThan(500);
});
