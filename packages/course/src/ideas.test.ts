import { readSetup, seededRandom, unwrap } from "@lastmove/engine";
import { expect, test } from "vitest";
import { LESSONS } from ".";
import { ideaOf, ideaOfLesson } from "./ideas";

const ideaOfSetup = (setup) => ideaOf(unwrap(readSetup(setup)));

test.each([
  ["subtraction 23 take=1-6", "pairing"],
  ["race 3 to=40 add=1-3", "pairing"],
  ["subtraction 23 take=1,5", "backwards"],
  ["subtraction 23 take=2-6", "backwards"],
  ["wythoff 7 9", "backwards"],
  ["nim 4 9", "mirror"],
  ["nim 1 4 9", "nim"],
  ["nim 1 4 9 misere", "misere"],
  ["chocolate 3x5 misere", "no-choice"],
  ["subtraction 7 9 take=1-3", "values"],
  ["nim 3 + kayles 4", "values"],
])("%s turns on %s", (setup, idea) => {
  expect(ideaOfSetup(setup)).toBe(idea);
});

test("a lesson's idea is told from its setup alone, with other numbers too", () => {
  const random = seededRandom(1);
  const misplaced = LESSONS.filter((lesson) =>
    [lesson.setup, lesson.fresh(random), lesson.fresh(random)].some(
      (setup) => ideaOfSetup(setup) !== ideaOfLesson(lesson.slug),
    ),
  );
  // That one ends the chapter on values by showing that they fail in misère play.
  expect(misplaced.map(({ slug }) => slug)).toEqual(["the-scales-break"]);
});
