import { expect, test } from "vitest";
import { after, movesOf, positionOf, verdictOf } from "../../testing/brute-force";

test("the pieces take the bar's place in the order written, and the smaller is listed first", () => {
  const position = positionOf("chocolate 1x1 2x3 1x2");
  expect(movesOf(position)).toEqual(["2:1x3+1x3", "2:2x1+2x2", "3:1x1+1x1"]);
  expect(after(position, "2:2x2+2x1").setup).toBe("chocolate 1x1 2x2 2x1 1x2");
});

test.each(["1:2x4+4x4", "1:4x2+4x3", "1:4x6+4x0", "1:4x2+4x2+4x2", "2:4x2+4x4"])(
  "%s is no break of 4x6",
  (move) => {
    expect(positionOf("chocolate 4x6").play(move)).toMatchObject({
      error: { code: "illegal-move" },
    });
  },
);

test("a bar of any size", () => {
  expect(verdictOf("chocolate 10^30x3")).toMatchObject({ outcome: "win", complete: false });
});
