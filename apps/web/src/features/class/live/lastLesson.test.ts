import { expect, test } from "vitest";
import { dayLeftOn } from "./lastLesson";

const inAuckland = (time) => Date.parse(`2027-01-${time}+13:00`);

test.each([
  ["04T09:00", "04T21:00", undefined],
  ["04T23:30", "05T00:30", undefined],
  ["04T15:00", "05T08:00", "yesterday"],
  ["04T09:00", "11T09:00", "on Monday 4 January"],
])("what began at %s is, at %s, left on from %s", (since, now, day) => {
  const times = { liveSince: inAuckland(since), now: inAuckland(now) };
  expect(dayLeftOn({ ...times, timeZone: "Pacific/Auckland" })).toBe(day);
});
