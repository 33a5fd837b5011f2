import fc from "fast-check";
import { expect, test } from "vitest";
import {
  after,
  bruteGrundy,
  bruteWinningMoves,
  positionOf,
  verdictOf,
} from "../../testing/brute-force";

test("passing the finish is the last move", () => {
  const over = after(positionOf("race 19 to=21 add=1-4"), "+4");
  expect(over).toMatchObject({ setup: "race 23 to=21 add=1-4", ending: "loss" });
  expect(verdictOf("race 19 to=21 add=1-4").winningMoves).toEqual(["+2", "+3", "+4"]);
});

test("overshooting makes it differ from plain subtraction", () => {
  expect(verdictOf("race 0 to=1 add=2,5").outcome).toBe("win");
  expect(verdictOf("subtraction 1 take=2,5").outcome).toBe("loss");
});

test("ranges that start above 1, and sets with gaps, agree with brute force past the table", () => {
  const amount = fc.integer({ min: 1, max: 9 });
  const range = fc.tuple(amount, fc.nat(5)).map(([low, more]) => `${low}-${low + more}`);
  const add = fc.oneof(range, fc.array(amount, { minLength: 2, maxLength: 4 }).map(String));
  fc.assert(
    fc.property(add, fc.integer({ min: 1, max: 300 }), fc.boolean(), (amounts, to, misere) => {
      const position = positionOf(`race 0 to=${to} add=${amounts} ${misere ? "misere" : ""}`);
      const verdict = verdictOf(position.setup);
      expect(verdict.winningMoves.toSorted()).toEqual(bruteWinningMoves(position).sort());
      if (!misere) expect(verdict.grundy).toBe(`${bruteGrundy(position)}`);
    }),
    { seed: 3, numRuns: 150 },
  );
});

test("a finish of 100 digits", () => {
  expect(verdictOf("race 3 to=10^100 add=1-9").winningMoves).toEqual(["+7"]);
});
