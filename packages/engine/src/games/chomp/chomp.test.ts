import { expect, test } from "vitest";
import { seatBot } from "../../bots/seating";
import { readSetup } from "../../index";
import { after, positionOf, verdictOf } from "../../testing/brute-force";

// Found outside this project, by exhaustive search.
const TWO_WINNING_BITES = ["6x13", "8x10", "9x10", "12x13"];

test("up to 12x13, only the known bars have more than one winning bite", () => {
  const several = {};
  for (let rows = 12; rows > 1; rows--) {
    for (let columns = 13; columns >= rows; columns--) {
      const { winningMoves, complete } = verdictOf(`chomp ${rows}x${columns}`);
      expect(complete).toBe(true);
      if (winningMoves.length !== 1) several[`${rows}x${columns}`] = winningMoves.length;
    }
  }
  expect(several).toEqual(Object.fromEntries(TWO_WINNING_BITES.map((bar) => [bar, 2])));
});

test("a larger rectangle is a win with no move known, and the perfect bot declines it", () => {
  expect(verdictOf("chomp 19x20")).toMatchObject({
    outcome: "win",
    winningMoves: [],
    complete: false,
  });
  expect(verdictOf(after(positionOf("chomp 19x20"), "t19").setup).outcome).toBe("unknown");
  expect(seatBot("chomp 13x13", "perfect", "first", Math.random).ok).toBe(false);
  expect(seatBot("chomp 13x12", "perfect", "first", Math.random).ok).toBe(true);
});

test("a position is a drawn staircase that keeps its poisoned square", () => {
  expect(after(positionOf("chomp 3x4"), "c2").setup).toBe("chomp ..../..oo/..oo");
  expect(positionOf("chomp 3x4").play("a1").ok).toBe(false);
  for (const bar of ["o./..", ".o/..", ".o./ooo"]) expect(readSetup(`chomp ${bar}`).ok).toBe(false);
});
