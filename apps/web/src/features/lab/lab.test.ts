import { readFileSync } from "node:fs";
import { placeOfFault, readRule, unwrap } from "@lastmove/engine";
import { seatBot, solve, vetSetup } from "@lastmove/engine/solver";
import { expect, test } from "vitest";
import { runExperiment } from "../../data/solver/experiment";
import { readSource } from "../../data/solver/lab-source";
import { wordAt } from "./editor/syntax";
import { PROBLEMS } from "./problems";
import { labLink, readSettings, settingsFor, tableSize } from "./settings";
import { adviceOn } from "./start";

const sourceOf = (rule, misere = false) => unwrap(readSource(rule, misere));
const settingsAt = (link) => readSettings(new URL(link, "http://localhost").searchParams);

/** The outcome, or the margin, from each problem's own theory or published sample. */
const ANSWERS = {
  "Take 1, 3 or 4": "win",
  Squares: "win",
  Divide: "loss",
  Twos: "win",
  "Grundy's game": "win",
  "Paper strip": "win",
  Kayles: "win",
  Wythoff: "win",
  "Empty and divide": "win",
  Staircase: "win",
  "Candy piles": "win",
  "Either end": "2",
  "Up to three cards": "15",
  "Two price lists": "-1",
  "Nim-sum zero": "loss",
  SOS: "win",
  Fifteen: "draw",
};

test.each(PROBLEMS)("$title reads, is solved, and can be played against the bot", (problem) => {
  const settings = settingsFor(problem);
  const source = sourceOf(problem.rule, settings.misere);
  const { setup, margin, outcome } = unwrap(solve(source.setupAt(problem.start), { brief: true }));
  expect(margin ?? outcome).toBe(ANSWERS[problem.title]);
  expect(adviceOn(source, problem.rule, problem.start)).toBeUndefined();
  expect(vetSetup(setup).error).toBeUndefined();
  expect(seatBot(setup, "perfect", "second", Math.random).error).toBeUndefined();
  expect(settingsAt(labLink(settings))).toEqual(settings);
  for (const misere of source.table ? [false, true] : []) {
    const { last } = tableSize(source, { ...settings, misere });
    const table = runExperiment(
      { text: problem.rule, misere, last },
      (steps) => steps > 20_000_000,
    );
    expect(table.error).toBeUndefined();
  }
});

test("an address from before the misère switch opens as it did", () => {
  const link = "/lab?rule=n+-%3E+n+-+1&to=50&wrap=7&guess=n+%3D%3D+1&start=3+4";
  const settings = { rule: "n -> n - 1", to: 50, wrap: 7, guess: "n == 1", start: "3 4" };
  expect(settingsAt(link)).toEqual({ ...settings, misere: false });
  expect(labLink(settingsAt(link))).toBe(link);
});

test.each([
  ["(a, b) -> (a - 1, b)", "31", "no clause for 31", "(8,12)"],
  ["(a, ...r) -> r score a", "31", "a row of one entry", "(8,12,3,9)"],
  ["n -> n - 1", "0", "is finished", "21"],
  ["n -> n - 1", " ", "Type a position", "21"],
  ["n -> n - k for k in 1..n", "5000", "over 4,000 steps", "21"],
  ["kayles", "(1,x)", "", "12"],
])("under %s, %s is doubted and another start is offered", (rule, start, words, offer) => {
  expect(adviceOn(sourceOf(rule), rule, start)).toEqual({
    words: expect.stringContaining(words),
    offer,
  });
});

test.each([
  ["n -> n + k for k in 1..4 if n + k <= 23", "0", "(n,) -> (n + k,) for k in 1..4 if n + k <= 23"],
  ["(n) -> (n + 1) if n < 9", "(0)", "(n,) -> (n + 1,) if n < 9"],
  [
    "n -> min(9, n + 2) if n < 9; 9 -> win",
    "(0,)",
    "(n,) -> (min(9, n + 2),) if n < 9; (9,) -> win",
  ],
  [
    "n -> n+1 # up\n if n < 9\nn -> n*2 if n in 1..4",
    "0",
    "(n,) -> (n+1,) # up\n if n < 9\n(n,) -> (n*2,) if n in 1..4",
  ],
])("%j from %s is offered as a rule about a row of one", (rule, start, rewritten) => {
  expect(adviceOn(sourceOf(rule), rule, start).rule).toBe(rewritten);
});

test.each(["0", "(0)", " 0 ", "(0,)"])("under a rule about a row of one, %j is (0,)", (start) => {
  const source = sourceOf("(n,) -> (n + k,) for k in 1..4 if n + k <= 23");
  expect(unwrap(solve(source.setupAt(start))).winningMoves).toEqual(["1:(3,)"]);
});

test.each(["n -> n + k for k in 1..4", "(n,) -> (n + 1,)"])("%s is asked for a limit", (rule) => {
  expect(adviceOn(sourceOf(rule), rule, "1").words).toContain("Give it a limit");
});

test("a row of one that loses its comma is pointed out", () => {
  const rule = "(n,) -> (n + k) for k in 1..4 if n + k <= 23";
  expect(adviceOn(sourceOf(rule), rule, "(0,)")).toEqual({
    words: expect.stringContaining("add a comma"),
    offer: undefined,
  });
});

test("a rule may have quotes in a comment, and misère is passed over where it has no meaning", () => {
  const source = sourceOf('# "either end"\n(a, ...r) -> r score a', true);
  expect(unwrap(solve(source.setupAt("(3,1)"))).margin).toBe("2");
});

test.each([
  ["n -> n - 1\nn -> sqrt(n)", "sqrt"],
  ["n → n - k for k in 1..3 if k ≠ 2 && n > 0", "&&"],
  ["n -> n -  # unfinished", "-"],
])("in %j the word underlined is %s", (rule, word) => {
  const { from, to } = wordAt(rule, placeOfFault(readRule(rule).error));
  expect(rule.slice(from, to)).toBe(word);
});

test("each example in the guide ends as it says", () => {
  const guide = readFileSync(new URL("../../../../../docs/lab.md", import.meta.url), "utf8");
  const examples = [...guide.matchAll(/^ {4}(.*->.*)# (.*): (.*)$/gm)];
  expect(examples.length).toBeGreaterThan(10);
  for (const [, rule, start, said] of examples) {
    const { outcome, margin } = unwrap(solve(sourceOf(rule).setupAt(start)));
    expect(margin ? `${outcome} by ${Math.abs(margin)}` : outcome, rule).toBe(said);
  }
});
