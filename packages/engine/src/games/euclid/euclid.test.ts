import { expect, test } from "vitest";
import { positionOf, verdictOf } from "../../testing/brute-force";

// Cole and Davie's game.
test("the mover wins when the heaps are equal or their ratio is above the golden one", () => {
  for (let b = 1; b < 40; b++) {
    for (let a = b; a < 80; a++) {
      const wins = a === b || a * a > a * b + b * b;
      expect(verdictOf(`euclid ${a} ${b}`).outcome).toBe(wins ? "win" : "loss");
    }
  }
  expect(verdictOf("euclid 25 7").winningMoves).toEqual(["1:11"]);
});

test("too many multiples can be solved, but not drawn", () => {
  expect(verdictOf("euclid 10^18 3").winningMoves).toEqual(["1:4"]);
  expect(positionOf("euclid 10^18 3").unplayable.code).toBe("too-large");
});
