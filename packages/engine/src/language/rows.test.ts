import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { each, readRule, readSetup, seededRandom, suggestStart, unwrap } from "../index";
import { chooseMove, seatBot, solve, vetSetup } from "../solver";
import { movesOf, positionOf, verdictOf } from "../testing/brute-force";
import { randomGame } from "../testing/random-rules";
import known from "../testing/row-problems.json";

const EITHER_END = "(a, ...r) -> r score a; (...r, a) -> r score a";
const setupOf = (parts, rule) => `custom ${parts} rule="${rule}"`;
const resultsOf = (rule, from) =>
  movesOf(positionOf(setupOf(from, rule))).map((move) => move.slice(2));
const within = (most) => ({ stop: (steps) => steps > most });
const signOf = { win: 1, draw: 0, loss: -1 };

describe.each(known.problems)("$source", ({ rule, misere, answers }) => {
  const setups = Object.entries(answers).map(([start, answer]) => [
    `${setupOf(start, rule)}${misere ? " misere" : ""}`,
    answer,
  ]);

  test("has its known answers", () => {
    for (const [setup, answer] of setups) {
      const { margin, outcome } = verdictOf(setup);
      expect(margin ?? outcome, setup).toBe(answer);
    }
  });

  test("can be a match, in which two perfect bots reach that answer", () => {
    const random = seededRandom(1);
    for (const [setup, answer] of setups.filter(([one]) => !positionOf(one).ending)) {
      expect([vetSetup(setup).error, seatBot(setup, "perfect", "second", random).error]).toEqual([
        undefined,
        undefined,
      ]);
      let [position, sign] = [positionOf(setup), 1];
      for (; !position.ending; sign = -sign)
        position = positionOf(
          unwrap(position.play(chooseMove(position.setup, "perfect", random))).position.setup,
        );
      const { margin, outcome } = verdictOf(position.setup);
      expect(outcome).toBe(position.ending);
      expect(sign * Number(margin ?? signOf[outcome]) + 0, setup).toBe(
        signOf[answer] ?? Number(answer),
      );
    }
  });

  test("is offered a start that can be played", () => {
    expect(
      positionOf(setupOf(suggestStart(unwrap(readRule(rule))), rule)).unplayable,
    ).toBeUndefined();
  });
});

test("random rules agree with a brute force in their moves, outcomes, margins and later positions", () => {
  const random = seededRandom(18);
  const seen = { win: 0, loss: 0, draw: 0 };
  for (let run = 0; run < 600; run++) {
    const { setup, scores, lead, leadByMove } = randomGame(random);
    if (readSetup(setup).error?.message.startsWith("The rule has no clause for")) continue;
    const [position, verdict] = [positionOf(setup), verdictOf(setup)];
    const listed = new Map();
    for (const [move, final] of leadByMove)
      listed.set(
        position.asListed(move),
        Math.max(final, listed.get(position.asListed(move)) ?? final),
      );
    expect(movesOf(position).sort(), setup).toEqual([...listed.keys()].sort());
    expect([signOf[verdict.outcome], verdict.margin], setup).toEqual([
      Math.sign(lead),
      scores && Number.isFinite(lead) ? `${lead}` : undefined,
    ]);
    expect(verdict.winningMoves.toSorted(), setup).toEqual(
      [...listed.keys()].filter((move) => listed.get(move) > 0).sort(),
    );
    if (verdict.bestMove) expect(listed.get(verdict.bestMove), setup).toBe(lead);
    for (const [move, final] of [...listed].slice(0, 3)) {
      const after = verdictOf(unwrap(position.play(move)).position.setup, { brief: true });
      expect(signOf[after.outcome], `${setup} ${move}`).toBe(-Math.sign(final) + 0);
    }
    if (listed.size > 1) seen[verdict.outcome]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test.each([
  ["(...l, 0, ...r) -> l | r", "(1,0,2,0)", ["(1,)+(2,0)", "()+(1,0,2)"]],
  ["(a,) -> (); (a,) -> (a); (a,) -> ((a,),)", "(5,)", ["()", "5", "((5,),)"]],
  ["(...r) -> (x * y for (x, y) in r)", "((2,3),7,(4,5),(1,))", ["(6,20)"]],
  ["(...r) -> sort(r)", "((2,1),3,(1,9),(4,),1)", ["(1,3,(4,),(1,9),(2,1))"]],
  ["(_, a, ..._) -> a; 7 -> 1", "(3,4,5) 7 8", ["4", "1"]],
  [
    "(...r) -> (len(r), sum(r), xor(r), min(r), max(r), ilog(1000, 10), r[1])",
    "(3,9,4)",
    ["(3,16,14,3,9,3,9)"],
  ],
  ["(...r) -> (sum(r), xor(r))", "(2^53,2^53,1)", [`(${2n ** 54n + 1n},1)`]],
  ["(a, ...r) -> (a - 2, ...r); (a, ...r) -> r", "(1,5)", ["(5,)"]],
  ["(a,) -> (a - 2,) score 1 if a > 0; (a,) -> a - 2", "(1,)", ["(-1,)"]],
  [
    "(score, win, turn) -> win | score + turn\nscore -> sum for sum in 1..2",
    "(1,2,3) 9",
    ["2+4", "1", "2"],
  ],
  ["n -> n - k\n  score k\n  for k in 1..2", "2", ["1", "0"]],
])("%s turns %s into %j", (rule, from, results) => {
  expect(resultsOf(rule, from)).toEqual(results);
});

test.each([
  ["(a, ...r) -> r + 1", "(1,2)", "column 14: This is a row, where a number is needed"],
  ["(a, b) -> (a + b,)", "((1,2),3)", "This is the row (1,2), where a number is needed"],
  ["(a, b) -> (...a, b)", "(1,3)", "This is the number 1, where a row is needed"],
  ["(...r) -> (r[2],)", "(1,3)", "(1,3) has no entry 2. They count from 0."],
  ["(...r) -> (r[-1],)", "(1,3)", "The last is r[len(r) - 1]."],
  ["(a, ...r) -> (max(r),)", "(1,)", "An empty row has no max"],
  ["(a, ...r) -> r for k in 1..a score k", "(1,)", 'Put "score" straight after the result'],
  ["...r -> r", "(1,)", "A run stands inside a row"],
  ["n -> win | 3", "5", '"win" stands alone'],
  ["n -> n - k for k in [1, 3]", "5", "Write { instead"],
  ["n -> n / 2 if n % 2 == 0 else n - 1", "5", 'column 26: There is no "else"'],
  ["n -> n - (1 if n > 2 else 2)", "5", 'There is no "else"'],
  ["n -> n + k for k in 1 to 4", "5", "with two dots, as in 1..4"],
  ["n -> n + 1 if n =< 9", "5", "Write <= instead"],
  ["n = n - 1", "5", "Write -> for a move"],
  ["0 -> 1", "5", "A plain 0 has no moves"],
  ["(a, ...r) -> r", "(1,-2)", "only if the rule scores"],
  ["(a, ...r) -> r", "(1,(2)", "do not pair up"],
  [
    "(a, ...r) -> (...r, a) score a",
    "(1,2)",
    "The rule loops, so play need never end: (1,2) -> (2,1) -> (1,2).",
  ],
  ["(a,) -> ((a,),)", "(1,)", "nested 20 deep"],
  ["(...r) -> (...r, ...r)", "(1,)", "100,000 entries at most"],
  ["(a, b, c) -> ((a,b,c), (a,b,c), (a,b,c))", "(1,1,1)", "100,000 entries at most"],
  ["(a, ...r) -> r", `${"(".repeat(50_000)}1`, "nested 20 deep"],
  ["(a, ...r) -> r", `(${"1,".repeat(100_001)})`, "100,000 entries at most"],
])("%s is refused", (rule, from, message) => {
  expect(solve(setupOf(from, rule)).error.message).toContain(message);
});

test("matching in every way, and rows that grow, are stopped by the budget and by memory", () => {
  const ones = `(${Array(1000).fill(1)})`;
  expect(
    verdictOf(setupOf(ones, "(...a, ...b, ...c, ...d, ...e) -> e if len(a) == 2000")).explanation,
  ).toContain("3,000,000 steps");
  expect(verdictOf(setupOf(ones, "(...l, a, ...r) -> (...l, a + 1, ...r)")).explanation).toContain(
    "longer than the search can follow",
  );
});

test("a row of 1,000 is taken from either end within a few million steps, as a plain table says", () => {
  const row = Array.from({ length: 1000 }, (_, at) => (at * at * 7919 + 13 * at) % 100_003);
  const best = [...row];
  for (let span = 1; span < row.length; span++)
    for (let from = 0; from + span < row.length; from++)
      best[from] = Math.max(row[from] - best[from + 1], row[from + span] - best[from]);
  expect(verdictOf(setupOf(`(${row})`, EITHER_END), within(5_000_000)).margin).toBe(`${best[0]}`);
});

test("a few are taken from a row of 20,000 without trying longer runs", () => {
  const rule = "(...t, ...r) -> r score sum(t) if len(t) in 1..3";
  expect(verdictOf(setupOf(`(${Array(20_000).fill(1)})`, rule), within(1_000_000)).margin).toBe(
    "2",
  );
});

test("options carry the scores, the turn and the end, and only for a rule that has them", () => {
  const rule = "(a, ...r) -> r score a * (1 + turn); (9, ...r) -> win; (7, ...r) -> draw";
  const play = (start, ...moves) =>
    moves.reduce((now, move) => unwrap(now.play(move)).position, positionOf(setupOf(start, rule)));
  expect(play("(4,-3,1)", "1:(-3,1)").setup).toBe(`${setupOf("(-3,1)", rule)} turn=1 scores=0,4`);
  expect(play("(4,-3,1)", "1:(-3,1)", "1:(1,)").setup).toBe(`${setupOf("(1,)", rule)} scores=4,-6`);
  const [won, drawn] = [play("(50,9)", "1:(9,)", "1:win"), play("(50,7)", "1:(7,)", "1:draw")];
  expect([won, drawn].map(({ setup }) => positionOf(setup).ending)).toEqual(["loss", "draw"]);
  expect(won.play("1:()").error.message).toBe("The game is over.");
  for (const option of ["turn=1", "scores=1,0", "after=win"])
    expect(readSetup(`${setupOf(5, "n -> n - 1")} ${option}`).error.message).toContain(
      "only for a rule",
    );
});

test("misère and sums are refused where values do not add, with the reason", () => {
  const refusal = (setup) => readSetup(setup).error?.message;
  const [goal, partisan] = [setupOf(5, "n -> n - 1; 1 -> win"), setupOf(5, "n -> n - 1 - turn")];
  expect(refusal(`${setupOf("(1,2)", EITHER_END)} misere`)).toContain("decided by the score");
  expect(refusal(`${goal} misere`)).toContain("decided by its goals");
  expect(refusal(`nim 3 + ${goal}`)).toContain("cannot be in a sum");
  expect(refusal(`nim 3 + ${partisan}`)).toContain("different moves");
  expect(["", " misere"].map((how) => verdictOf(partisan + how).outcome)).toEqual(["win", "loss"]);
  expect(
    verdictOf(
      `nim 2 + ${setupOf("(0,2,1)", "(...l, a, b, ...r) -> (...l, a+k, b-k, ...r) for k in 1..b")}`,
    ).outcome,
  ).toBe("loss");
});

test.each([
  ["10 80 90", "(10,80,90)"],
  ["[10, -80, 90]", "(10,-80,90)"],
  ["( 10 , 80 )  (5,)", "(10,80) (5,)"],
  ["[[1, 2], [3]]", "((1,2),(3,))"],
  ["7", "(7,)"],
  ["0 0 0", "(0,0,0)"],
  ["(0)", "(0)"],
])("under a rule about rows, %s is %s", (typed, position) => {
  expect(positionOf(setupOf(typed, EITHER_END)).line.position).toBe(position);
});

test("a bound on a run's length is not taken for another run's", () => {
  expect(resultsOf("(..._, a, ..._) -> a if len(_) <= 0", "(1,2,3)")).toEqual(["3"]);
});

test("rows that share their entries are paid for, so that checking a move stays quick", () => {
  const row = (entry) => `(${Array(17).fill(entry)})`;
  const nested = `for a in {${row(1)}} for b in {${row("a")}} for c in {${row("b")}} for d in {${row("c")}}`;
  for (const rule of [
    `(...l, ...t, 7, ...r) -> r if len(t) <= sum(d ${nested})`,
    `(...r) -> d ${nested}`,
  ])
    expect(positionOf(setupOf(row(1), rule)).unplayable.message).toContain("4,000 steps");
});

test("a board knows the cards of each move, and each move is told in words", () => {
  const choices = (start, rule) =>
    unwrap(positionOf(setupOf(start, rule)).board).parts[0].choices.map(({ words, ways }) => [
      words,
      ways,
    ]);
  expect(choices("(5,5,3)", EITHER_END)).toEqual([
    ["take the 5 from the left end, scoring 5", [[0]]],
    ["take the 3 from the right end, scoring 3", [[2]]],
  ]);
  expect(choices("(1,2,2,4)", "(...l, 2, ...r) -> (...l, ...r); (...r) -> win")).toEqual([
    ["take the 2 from place 2 or 3", [[1], [2]]],
    ["claim the win", []],
  ]);
  expect(
    choices("((2,),(9,),1,3,4)", "(me, you, ...l, a, ...r) -> (you, (...me, a), ...l, ...r)"),
  ).toEqual([
    ["take the 1 from place 3, so that the row begins (9,) and (2,1)", [[0, 2]]],
    ["take the 3 from place 4, so that the row begins (9,) and (2,3)", [[0, 3]]],
    ["take the 4 from the right end, so that the row begins (9,) and (2,4)", [[0, 4]]],
  ]);
  expect(choices("(0,0,1)", "(...l, a, b, ...r) -> (...l, a+k, b-k, ...r) for k in 1..b")).toEqual([
    ["turn the 0 in place 2 into 1 and the 1 in place 3 into 0", [[1, 2]]],
  ]);
  expect(
    unwrap(
      positionOf(
        `${setupOf("((1,2),3)", EITHER_END.replaceAll(" a;", " 1;").replace(/a$/, "1"))} scores=4,-1`,
      ).board,
    ),
  ).toMatchObject({
    scores: [4n, -1n],
    parts: [{ cards: ["(1,2)", "3"] }],
  });
});

test("damaged rules and positions are refused or answered, and never throw", () => {
  const word = fc.constantFrom(
    ..."a r l _ 0 1 -1 10^20 ... .. ( ) [ ] { } , | ; -> + - * / ^ == < for in if not and score win draw turn else len( sum( sort( xor( min( ilog( divisors( () \n".split(
      " ",
    ),
  );
  const sound = fc.constantFrom(
    ...known.problems.map(({ rule, answers }) => [Object.keys(answers)[0], rule]),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(1), word), { maxLength: 2 });
  const damaged = (text, changes) =>
    changes
      .reduce(
        (words, [at, cut, put]) => words.toSpliced(at % words.length, cut, put),
        text.match(/\w+\(?|->|\.+|[<>=!]=|\S/g),
      )
      .join(" ");
  let answered = 0;
  fc.assert(
    fc.property(sound, edits, edits, fc.nat(5), ([start, rule], inRule, inStart, which) => {
      const setup = setupOf(which === 0 ? damaged(start, inStart) : start, damaged(rule, inRule));
      const read = readSetup(setup);
      if (read.ok) {
        expect(positionOf(read.value.setup).setup).toBe(read.value.setup);
        for (const move of read.value.board.ok ? [...each(read.value.moves)].slice(0, 2) : []) {
          const { setup: after } = unwrap(read.value.play(move)).position;
          expect(positionOf(after).setup).toBe(after);
        }
      }
      const result = solve(setup, { ...within(3_000), brief: true });
      if (result.ok) answered++;
      else expect(["invalid", "too-large"]).toContain(result.error.code);
    }),
    { seed: 18, numRuns: 3000 },
  );
  expect(answered).toBeGreaterThan(600);
});
