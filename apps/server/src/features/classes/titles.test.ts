import { LONGEST_TITLE } from "@lastmove/protocol";
import { expect, test } from "vitest";
import { titleFor } from "./common/activities";

test.each([
  ["subtraction 14 take=1-2", "fourteen-stones", "Fourteen stones"],
  ["subtraction 14 take=1-2", undefined, "Take-away: 14 take=1-2"],
  ["nim 3 4 5 misere", undefined, "Nim: 3 4 5 misere"],
  ["nim 3 + nim 4", undefined, "Sum of games: nim 3 + nim 4"],
])("%s, with the lesson %s, is titled %s", (setup, lesson, title) => {
  expect(titleFor(setup, lesson)).toBe(title);
});

test("a long title is cut to fit", () => {
  const title = titleFor(`nim${" 1000".repeat(30)}`);
  expect(title).toMatch(/^Nim: 1000 .*…$/);
  expect(title).toHaveLength(LONGEST_TITLE);
});
