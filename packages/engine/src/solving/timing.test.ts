import { expect, test } from "vitest";
import { timedStop } from "./timing";

test("a timed stop reports no more often than it is asked to, and stops once its time is up", () => {
  let now = 5_000;
  const reports = [];
  const progress = { everyMs: 300, report: (...report) => reports.push(report) };
  const stop = timedStop({ now: () => now }, { seconds: 1, progress });
  const stopped = [1, 2, 3, 4, 5, 6].filter((steps) => {
    now += 200;
    return stop(steps);
  });
  expect(stopped).toEqual([6]);
  expect(reports).toEqual([
    [2, 400],
    [4, 800],
    [6, 1_200],
  ]);
});
