import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteOutcome, bruteWinningMoves, positionOf, verdictOf } from "../../testing/brute-force";

const amounts = fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 5 });

function plainValues(take, count) {
  const values = [];
  for (let size = 0; size < count; size++) {
    let least = 0;
    while (take.some((amount) => values[size - amount] === least)) least++;
    values.push(least);
  }
  return values;
}

test("the proved period is the smallest, and answers beyond the table", () => {
  fc.assert(
    fc.property(amounts, fc.integer({ min: 2000, max: 2999 }), (take, size) => {
      const values = plainValues(take, 3000);
      const { grundy, reasons } = verdictOf(`subtraction ${size} take=${take}`);
      expect(grundy).toBe(`${values[size]}`);
      const fitsFrom = (start, step) =>
        values.slice(start + step).every((value, at) => value === values[start + at]);
      const { period, preperiod } = reasons[0];
      expect(period).toBe(values.findIndex((_, step) => step > 0 && fitsFrom(1500, step)));
      expect(preperiod).toBe(values.findIndex((_, start) => fitsFrom(start, period)));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("misère on several heaps follows Bouton's rule on the values", () => {
  fc.assert(
    fc.property(amounts, fc.array(fc.nat(13), { minLength: 2, maxLength: 3 }), (take, heaps) => {
      const position = positionOf(`subtraction ${heaps.join(" ")} take=${take} misere`);
      const verdict = verdictOf(position.setup);
      expect(verdict.outcome).toBe(bruteOutcome(position));
      expect(verdict.winningMoves.toSorted()).toEqual(bruteWinningMoves(position).sort());
    }),
    { seed: 2, numRuns: 150 },
  );
});

test("a range of amounts may be as large as the heap", () => {
  const winningMoves = [`1:${10n ** 100n - (10n ** 100n % (10n ** 40n + 1n))}`];
  expect(verdictOf("subtraction 10^100 take=1-10^40")).toMatchObject({
    winningMoves,
    complete: true,
  });
});

test("an early look of period 3 does not fool it", () => {
  const values = plainValues([1, 2, 300], 1000);
  for (const size of [297, 300, 301, 603, 999]) {
    expect(verdictOf(`subtraction ${size} take=1,2,300`).grundy).toBe(`${values[size]}`);
  }
});

test("with no period in reach it is exact within the table, and unknown beyond", () => {
  const take = [19, 34, 66, 81, 100];
  expect(verdictOf(`subtraction 50000 take=${take}`).grundy).toBe(
    `${plainValues(take, 50001)[50000]}`,
  );
  expect(verdictOf(`subtraction 10^18 take=${take}`)).toMatchObject({
    outcome: "unknown",
    explanation: expect.stringContaining("no period"),
  });
});

test("a heap that can be solved may still be too long to play", () => {
  expect(positionOf("subtraction 10^18 take=1-3").unplayable?.code).toBe("too-large");
  expect(positionOf("subtraction 10^18 take=1,10^19").unplayable?.code).toBe("too-large");
  expect(positionOf("subtraction 40 take=1,1e990").unplayable?.code).toBe("too-large");
  expect(positionOf("subtraction 2026 take=1-2").unplayable).toBeUndefined();
});
