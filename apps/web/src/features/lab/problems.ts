export interface KnownProblem {
  readonly title: string;
  readonly statement: string;
  readonly source: string;
  readonly rule: string;
  readonly start: string;
  readonly misere?: boolean;
}

export const FIRST_PROBLEM: KnownProblem = {
  title: "Take 1, 3 or 4",
  statement: "Take 1, 3 or 4 stones from a heap. Whoever cannot move loses.",
  source: "Ferguson, Game Theory, part I",
  rule: "n -> n - k for k in {1, 3, 4}",
  start: "31",
};

export const PROBLEMS_BY_KIND: Readonly<Record<string, readonly KnownProblem[]>> = {
  "One heap": [
    FIRST_PROBLEM,
    {
      title: "Squares",
      statement: "Take a square number of stones from a heap. Whoever takes the last stone wins.",
      source: "Golomb, 1966",
      rule: "n -> n - k*k for k in 1..isqrt(n)",
      start: "29",
    },
    {
      title: "Divide",
      statement:
        "Divide one of the numbers by 2, 3, 4, 5 or 6, and round down. Whoever makes the last 0 wins.",
      source: "Lastmove's course",
      rule: "n -> n / k for k in 2..6",
      start: "200 400 800",
    },
    {
      title: "Twos",
      statement:
        "Remove the largest power of 2 that is smaller than the pile, or halve an even pile. Whoever leaves 1 wins.",
      source: "Lastmove's course",
      rule: "n -> n - highbit(n - 1) if n > 1\nn -> n / 2 if n % 2 == 0",
      start: "420",
    },
  ],
  Splitting: [
    {
      title: "Grundy's game",
      statement: "Split a heap into two heaps of different sizes. Whoever cannot move loses.",
      source: "Grundy, 1939",
      rule: "n -> a | n - a for a in 1..n-1 if 2*a != n",
      start: "13",
    },
    {
      title: "Paper strip",
      statement:
        "Paint two blank squares that are side by side on a strip. Whoever cannot move loses.",
      source: "Project Euler 306",
      rule: "n -> a | n - 2 - a for a in 0..n-2",
      start: "16",
    },
    {
      title: "Kayles",
      statement:
        "Knock down one pin, or two that stand side by side, and win with the last. The rule is given by its octal code.",
      source: "Dudeney, The Canterbury Puzzles",
      rule: "octal code=0.77",
      start: "12",
    },
  ],
  Pairs: [
    {
      title: "Wythoff",
      statement:
        "Take any amount from one of two heaps, or the same amount from both. Whoever takes the last stone wins.",
      source: "Wythoff, 1907",
      rule: "(a, b) -> (a - k, b) for k in 1..a\n(a, b) -> (a, b - k) for k in 1..b\n(a, b) -> (a - k, b - k) for k in 1..min(a, b)",
      start: "(8,12)",
    },
    {
      title: "Empty and divide",
      statement:
        "Empty one of two boxes, and share the other's chips between both, at least one in each. Whoever cannot move loses.",
      source: "Ferguson, Game Theory, part I",
      rule: "(a, b) -> (k, n - k) for n in {a, b} for k in 1..n-1",
      start: "(8,13)",
    },
  ],
  Rows: [
    {
      title: "Staircase",
      statement:
        "Move any number of stones from one stair to the stair on its left. Whoever cannot move loses.",
      source: "CSES, Stair Game",
      rule: "(...l, a, b, ...r) -> (...l, a+k, b-k, ...r) for k in 1..b",
      start: "(0,2,1,3)",
    },
    {
      title: "Candy piles",
      statement:
        "The piles stand in order of size. Eat the largest, or one sweet from each, and lose if you eat the last sweet.",
      source: "AtCoder Grand Contest 002, problem E",
      rule: "(...r, a) -> r\n(...r) -> (x - 1 for x in r if x > 1) if len(r) > 0",
      start: "(1,2,4,4,7)",
      misere: true,
    },
  ],
  Scores: [
    {
      title: "Either end",
      statement:
        "Take the card at either end of a row, and score its number. The higher total wins.",
      source: "AtCoder Educational DP Contest, problem L",
      rule: "(a, ...r) -> r score a\n(...r, a) -> r score a",
      start: "(4,2,9,7,1,5)",
    },
    {
      title: "Up to three cards",
      statement:
        "Take the first one, two or three cards of a row, and score their sum. Some cards are negative.",
      source: "LeetCode 1406",
      rule: "(...t, ...r) -> r score sum(t) if len(t) in 1..3",
      start: "(1,2,3,-9)",
    },
    {
      title: "Two price lists",
      statement:
        "Take any stone. Each has two prices: what the first player scores for it, and what the second does.",
      source: "LeetCode 1686",
      rule: "(...l, s, ...r) -> (...l, ...r) score s[turn]",
      start: "((2,1),(4,6),(3,7))",
    },
  ],
  Goals: [
    {
      title: "Nim-sum zero",
      statement:
        "Rub out one number. If the nim-sum of all the numbers is 0 when your turn begins, you win.",
      source: "LeetCode 810",
      rule: "(...l, a, ...r) -> (...l, ...r)\n(...r) -> win if xor(r) == 0",
      start: "(7,7,3,5,2)",
    },
    {
      title: "SOS",
      statement:
        "Write S or O, here 1 or 2, in a blank square, here 0. Whoever can complete SOS wins, and a full row is a draw.",
      source: "USA Mathematical Olympiad, 1999",
      rule: "(...l, 0, ...r) -> (...l, c, ...r) for c in 1..2\n(...l, a, b, c, ...r) -> win if (a, b, c) in {(0,2,1), (1,0,1), (1,2,0)}\n(...r) -> draw if not 0 in r",
      start: "(0,0,0,0,0,0,0)",
    },
    {
      title: "Fifteen",
      statement:
        "Take one of the cards 1 to 9 into your hand. The first to hold three that add up to 15 wins.",
      source: "Berlekamp, Conway and Guy, Winning Ways",
      rule: "(me, you, ...l, a, ...r) -> (you, sort((...me, a)), ...l, ...r)\n(me, you, ...r) -> win for a in r for b in me for c in me if b < c and a+b+c == 15\n(me, you) -> draw",
      start: "((),(),1,2,3,4,5,6,7,8,9)",
    },
  ],
};

export const PROBLEMS: readonly KnownProblem[] = Object.values(PROBLEMS_BY_KIND).flat();

export function problemWith(rule: string, misere: boolean): KnownProblem | undefined {
  return PROBLEMS.find((problem) => problem.rule === rule && (problem.misere ?? false) === misere);
}
