import { expect, test } from "vitest";
import { dayAndTime, dueWords } from "./calendar";

const at = Date.parse;

test.each([
  ["2027-01-14T23:59:59.999Z", "Due today"],
  ["2027-01-14T09:00Z", "Was due today at 09:00"],
  ["2027-01-15T00:00Z", "Due tomorrow at 00:00"],
  ["2027-01-13T23:59:59.999Z", "Was due yesterday"],
  ["2027-01-22T16:30Z", "Due on Friday 22 January at 16:30"],
  ["2026-12-18T23:59:59.999Z", "Was due on Friday 18 December 2026"],
])("at noon on 14 January in London, %s is: %s", (due, words) => {
  expect(dueWords(at(due), { now: at("2027-01-14T12:00Z"), timeZone: "Europe/London" })).toBe(
    words,
  );
});

test("days are those of the class's zone", () => {
  const auckland = { now: at("2027-01-14T12:00Z"), timeZone: "Pacific/Auckland" };
  expect(dayAndTime(auckland.now, auckland)).toEqual({ day: "2027-01-15", time: "01:00" });
  expect(dueWords(at("2027-01-15T10:59:59.999Z"), auckland)).toBe("Due today");
});

test("tomorrow is the next day, even when it has only 23 hours", () => {
  const eve = { now: at("2027-03-27T23:30Z"), timeZone: "Europe/London" };
  expect(dueWords(at("2027-03-28T22:59:59.999Z"), eve)).toBe("Due tomorrow");
  expect(dueWords(at("2027-03-28T23:15Z"), eve)).toBe("Due on Monday 29 March at 00:15");
});
