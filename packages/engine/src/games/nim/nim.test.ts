import { expect, test } from "vitest";
import { positionOf, verdictOf } from "../../testing/brute-force";

test.each([
  ["nim 1 1 1 misere", "loss", []],
  ["nim 1 1 misere", "win", ["1:0", "2:0"]],
  ["nim 1 1 5 misere", "win", ["3:1"]],
  ["nim 1 5 misere", "win", ["2:0"]],
  ["nim 2 2 misere", "loss", []],
  ["nim 0 misere", "win", []],
  ["nim 0 0", "loss", []],
])("%s is a %s", (setup, outcome, winningMoves) => {
  expect(verdictOf(setup)).toMatchObject({ outcome, winningMoves, complete: true });
});

test("moves are counted and indexed, however many", () => {
  const { moves } = positionOf("nim 0 10^18 2");
  expect(moves.count).toBe(10n ** 18n + 2n);
  expect([0n, 10n ** 18n - 1n, 10n ** 18n].map(moves.at)).toEqual([
    "2:999999999999999999",
    "2:0",
    "3:1",
  ]);
});

test("of 100,001 winning moves, 1,000 are listed and the list says that it is short", () => {
  const verdict = verdictOf(`nim ${"7 ".repeat(100_001)}`);
  expect(verdict).toMatchObject({ outcome: "win", grundy: "7", complete: false });
  expect(verdict.winningMoves).toHaveLength(1000);
});
