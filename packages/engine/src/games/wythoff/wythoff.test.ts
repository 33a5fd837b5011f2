import { expect, test } from "vitest";
import { after, positionOf, verdictOf } from "../../testing/brute-force";

// https://oeis.org/A002251
const PARTNERS = [0, 2, 1, 5, 7, 3, 10, 4, 13, 15, 6, 18, 20, 8, 23, 9, 26, 28, 11, 31, 12, 34];

test("each heap loses with its published partner, and with no other", () => {
  for (const [size, partner] of PARTNERS.entries()) {
    for (let other = 0; other < 40; other++) {
      expect(verdictOf(`wythoff ${size} ${other}`).outcome === "loss").toBe(other === partner);
    }
  }
});

test("it is exact at 100 digits, where alternate pairs of Fibonacci numbers lose", () => {
  let [a, b] = [1n, 2n];
  while (a < 10n ** 99n) [a, b] = [a + b, a + 2n * b];
  expect(verdictOf(`wythoff ${a} ${b}`).outcome).toBe("loss");
  expect(verdictOf(`wythoff ${a + 1n} ${b + 1n}`).winningMoves).toContain(`1:${a},2:${b}`);
  expect(verdictOf(`wythoff ${a} ${b - 1n}`).outcome).toBe("win");
});

test("taking from both takes the same amount", () => {
  const position = positionOf("wythoff 8 13");
  expect(after(position, "2:9, 1:4").setup).toBe("wythoff 4 9");
  for (const move of ["1:4,2:8", "1:8,2:13", "1:4,1:4"]) expect(position.play(move).ok).toBe(false);
});
