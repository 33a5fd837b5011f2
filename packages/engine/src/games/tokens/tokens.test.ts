import { expect, test } from "vitest";
import { after, positionOf } from "../../testing/brute-force";

test("cells are named as in a spreadsheet", () => {
  expect(after(positionOf("tokens 2x3"), "C1").setup).toBe("tokens ..o/...");
  expect(positionOf("tokens 1x28").moves.at(27n)).toBe("ab1");
});

test.each([
  ["a1", "a1 is a hole."],
  ["b1", "b1 is taken."],
  ["c1", "c1 is off the board."],
  ["a3", "a3 is off the board."],
])("%s is refused", (move, message) => {
  expect(positionOf("tokens #o/..").play(move)).toMatchObject({ error: { message } });
});
