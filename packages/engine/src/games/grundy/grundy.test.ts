import { expect, test } from "vitest";
import { Budget } from "../../base/budget";
import { positionOf, verdictOf } from "../../testing/brute-force";
import { grundySolver } from "./solver";

// https://oeis.org/A036685
const LOSING = [
  0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276, 282, 285, 288, 316, 334, 337, 340, 346, 359,
  362, 365, 386, 389, 392, 566, 630, 633, 636, 639, 673, 676, 682, 685, 923, 926, 929, 932, 1222,
];

test("the published losing sizes, and no claim of a period", () => {
  const { values, proved } = grundySolver.tabulate({ heaps: [] }, 5_000, new Budget());
  expect([...values].flatMap((value, size) => (value === 0 ? [size] : []))).toEqual(LOSING);
  expect(proved).toBeUndefined();
});

test("a heap beyond the table is unknown", () => {
  expect(verdictOf("grundy 10^18").outcome).toBe("unknown");
});

test("equal pieces are refused", () => {
  expect(positionOf("grundy 8").play("1:4+4").ok).toBe(false);
});

test("the table is the definition's, and a heap of a million is won from half of it", () => {
  const { values } = grundySolver.tabulate({ heaps: [] }, 12_000, new Budget());
  const isByDefinition = (size) => {
    const options = new Set();
    for (let piece = 1; 2 * piece < size; piece++)
      options.add(values[piece] ^ values[size - piece]);
    return (
      !options.has(values[size]) &&
      [...Array(values[size]).keys()].every((less) => options.has(less))
    );
  };
  expect([...values.keys()].filter((size) => size % 7 === 0 && !isByDefinition(size))).toEqual([]);

  const verdict = verdictOf("grundy 1000000", { brief: true, stop: (steps) => steps > 45_000_000 });
  expect(verdict.outcome).toBe("win");
  const [one, other] = verdict.winningMoves[0].slice(2).split("+");
  expect(verdictOf(`grundy ${one} ${other}`, { brief: true }).outcome).toBe("loss");
  expect(verdict.explanation).toContain(`Pieces of ${one} and ${other} both have value`);
});
