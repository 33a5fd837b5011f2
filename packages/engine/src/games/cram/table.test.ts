import { afterEach, expect, test } from "vitest";
import { seededRandom, writeGrid } from "../../index";
import { after, bruteGrundy, positionOf, verdictOf } from "../../testing/brute-force";
import { searchWith } from "./search";
import { ShapeTable } from "./table";

afterEach(() => searchWith(new ShapeTable()));

const nthShape = (n) => ({ low: n, high: n % 7, stride: 8, cells: 2 + (n % 60), mirrored: false });

function holedBoard(seed) {
  const random = seededRandom(seed);
  const cells = Array.from({ length: 20 }, () => (random() < 0.25 ? "#" : ".")).join("");
  return positionOf(`cram ${writeGrid({ rows: 4, columns: 5, cells })}`);
}

test.each([4, 2 ** 10, 2 ** 15])(
  "%i slots grow no further, and may forget but not err",
  (slots) => {
    const table = new ShapeTable(slots);
    const numbers = Array.from({ length: 4 * slots }, (_, n) => n + 1);
    for (const n of numbers) table.set(nthShape(n), n);
    const kept = numbers.filter((n) => table.get(nthShape(n)) !== 0);
    expect(table.bytes).toBe(16 * slots);
    expect(kept.length).toBeGreaterThan(0.9 * slots);
    expect(kept.filter((n) => table.get(nthShape(n)) !== n)).toEqual([]);
  },
);

test("the usual table stops at 64 MiB", () => {
  const table = new ShapeTable();
  for (let n = 0; n < 5_000_000; n++) table.set(nthShape(n), 1);
  expect(table.bytes).toBe(64 * 2 ** 20);
});

test.each([4, 64])("with %i slots, values and winning moves agree with brute force", (slots) => {
  searchWith(new ShapeTable(slots));
  for (let seed = 0; seed < 25; seed++) {
    const position = holedBoard(seed);
    const { moves } = position;
    const winning = Array.from({ length: Number(moves.count) }, (_, n) =>
      moves.at(BigInt(n)),
    ).filter((move) => `${bruteGrundy(after(position, move))}` === "0");
    const verdict = verdictOf(position.setup, { grundy: true });
    expect(verdict.grundy).toBe(`${bruteGrundy(position)}`);
    expect(verdict.winningMoves.toSorted()).toEqual(winning.toSorted());
  }
});

test("a table too small for the budget gives unknown, and what it holds stays true", () => {
  searchWith(new ShapeTable(256));
  expect(verdictOf("cram 5x7", { stop: (steps) => steps > 100_000 }).outcome).toBe("unknown");
  expect(verdictOf("cram 4x5", { grundy: true, brief: true }).grundy).toBe("2");
  expect(verdictOf("cram 5x5", { brief: true }).outcome).toBe("loss");
});
