import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom, writeGrid } from "../../index";
import { after, bruteGrundy, positionOf, verdictOf } from "../../testing/brute-force";

// Source: https://github.com/beling/impartial-games
test.each([
  ["4x5", "2"],
  ["4x7", "3"],
  ["5x5", "0"],
  ["5x6", "2"],
  ["4x9", "1"],
  ["5x7", "1"],
])("%s has value %s", (board, grundy) => {
  expect(verdictOf(`cram ${board}`, { grundy: true, brief: true }).grundy).toBe(grundy);
});

test("a domino may be written from either end", () => {
  expect(positionOf("cram 3x3").spell("B2 - b1")).toEqual({ ok: true, value: "b1-b2" });
  expect(positionOf("cram 3x3").play("c1-a2").ok).toBe(false);
});

test("winding regions in every frame, either way up, agree with brute force", () => {
  const frames = fc.constantFrom([8, 8], [4, 16], [16, 4], [2, 32], [32, 2], [3, 11]);
  fc.assert(
    fc.property(frames, fc.integer(), ([rows, columns], seed) => {
      const random = seededRandom(seed);
      const cells = Array(rows * columns).fill("#");
      // A walk that drifts along the long side, so that it crosses from one word to the other.
      let [along, across] = [Math.floor(random() * Math.max(rows, columns) * 0.5), 0];
      for (let step = 0; step < 19 && along < Math.max(rows, columns); step++) {
        cells[rows > columns ? along * columns + across : across * columns + along] = ".";
        if (random() < (Math.min(rows, columns) === 2 ? 0.9 : 0.5)) along++;
        else across = across + 1 < Math.min(rows, columns) ? across + 1 : across - 1;
      }
      const position = positionOf(`cram ${writeGrid({ rows, columns, cells: cells.join("") })}`);
      expect(verdictOf(position.setup, { grundy: true }).grundy).toBe(`${bruteGrundy(position)}`);
    }),
    { seed: 4, numRuns: 40 },
  );
});

test("a mirror settles a large board without a step of search", () => {
  const stop = () => true;
  expect(verdictOf("cram 100x100", { stop })).toMatchObject({ outcome: "loss", grundy: "0" });
  expect(verdictOf("cram 7x8", { stop })).toMatchObject({
    outcome: "win",
    winningMoves: ["d4-e4"],
    complete: false,
  });
  expect(verdictOf(after(positionOf("cram 8x8"), "a1-b1").setup, { stop }).winningMoves).toEqual([
    "g8-h8",
  ]);
});

test("a free centre cell settles nothing", () => {
  expect(verdictOf("cram 7x7", { stop: () => true }).outcome).toBe("unknown");
  expect(verdictOf("cram 9x9").outcome).toBe("unknown");
});
