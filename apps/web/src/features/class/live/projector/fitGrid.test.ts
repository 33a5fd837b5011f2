import { expect, test } from "vitest";
import { fitGrid, GAP } from "./fitGrid";

const PROJECTOR = { width: 1248, height: 530 };

function heightOf(count: number): number {
  const { columns, rowHeight } = fitGrid(count, PROJECTOR);
  return Math.ceil(count / columns) * (rowHeight + GAP) - GAP;
}

test("a class of up to 60 fits a projector", () => {
  for (let count = 1; count <= 60; count++)
    expect(heightOf(count), `${count} boards`).toBeLessThanOrEqual(PROJECTOR.height);
});

test.each([
  [1, 1],
  [2, 2],
  [6, 3],
  [30, 8],
])("%i boards stand in %i columns", (count, columns) => {
  expect(fitGrid(count, PROJECTOR).columns).toBe(columns);
});

test("boards that would be too small to read scroll instead", () => {
  expect(heightOf(120)).toBeGreaterThan(PROJECTOR.height);
  expect(fitGrid(30, { width: 336, height: 300 }).columns).toBe(2);
});
