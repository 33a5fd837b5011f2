import { expect, test } from "vitest";
import { seatBot } from "../../bots/seating";
import { after, positionOf, verdictOf } from "../../testing/brute-force";

test.each([
  ["2x2", "win"],
  ["3x3", "win"],
  ["4x4", "win"],
  ["5x5", "loss"],
  ["6x6", "win"],
])("%s is a %s for whoever starts", (board, outcome) => {
  for (const turn of ["vertical", "horizontal"]) {
    const verdict = verdictOf(`domineering ${board} turn=${turn}`, { grundy: true, brief: true });
    expect([verdict.outcome, verdict.grundy]).toEqual([outcome, undefined]);
  }
});

test("vertical starts, and the turn passes", () => {
  const start = positionOf("domineering 2x3");
  expect(start.play("a1-b1").ok).toBe(false);
  expect(after(start, "a1-a2").setup).toBe("domineering o../o.. turn=horizontal");
  expect(positionOf("domineering 1x4").ending).toBe("loss");
});

test("the perfect bot plays up to 6x6", () => {
  expect(seatBot("domineering 6x6", "perfect", "second", Math.random).ok).toBe(true);
  expect(seatBot("domineering 6x7", "perfect", "second", Math.random).ok).toBe(false);
});
