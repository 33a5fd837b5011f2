import { expect, test } from "vitest";
import { oneOf, seededRandom } from "../index";
import { chooseMove, seatBot } from "../solver";
import { after, movesOf, positionOf } from "../testing/brute-force";

const choices = (setup, level) =>
  Array.from({ length: 60 }, (_, seed) => chooseMove(setup, level, seededRandom(seed)));
const seat = (setup, wish, level = "perfect") => seatBot(setup, level, wish, seededRandom(1));

test("the perfect bot varies among winning moves", () => {
  expect(new Set(choices("nim 7 11 13", "perfect"))).toEqual(new Set(["1:6", "2:10", "3:12"]));
});

test("in a lost position it leaves the smallest share of winning answers", () => {
  expect(new Set(choices("nim 10 10", "perfect"))).toEqual(new Set(["1:9", "2:9"]));
});

test("a lost bot does not drag out a huge heap one stone at a time", () => {
  expect(new Set(choices("nim 10^6 10^6", "perfect")).size).toBeGreaterThan(10);
});

test("casual errs more than tricky, and both sometimes find the move", () => {
  const errors = (level) => choices("nim 3 4 5", level).filter((move) => move !== "1:1").length;
  expect(errors("tricky")).toBeGreaterThan(0);
  expect(errors("casual")).toBeGreaterThan(errors("tricky"));
  expect(errors("casual")).toBeLessThan(60);
});

test("given the choice, it takes the winning side", () => {
  expect(seat("nim 3 4 5", "chooses")).toEqual({ ok: true, value: true });
  expect(seat("nim 4 4", "chooses")).toEqual({ ok: true, value: false });
});

test("where perfection cannot be promised, only the perfect bot is refused", () => {
  expect(seat("cram 7x7", "first")).toMatchObject({
    error: { message: expect.stringContaining("no mirror") },
  });
  expect(seat("cram 7x7", "first", "casual").ok).toBe(true);
  expect(movesOf(positionOf("cram 9x9"))).toContain(chooseMove("cram 9x9", "tricky", () => 0.9));
});

test("on a large board it takes the mirroring seat only, and wins from it", () => {
  expect(seat("cram 8x8", "first")).toMatchObject({
    error: { message: expect.stringContaining("must move second") },
  });
  expect(seat("cram 7x8", "random")).toEqual({ ok: true, value: true });
  const random = seededRandom(5);
  let position = positionOf("cram 10x10");
  while (!position.ending) {
    position = after(position, oneOf(random, movesOf(position)));
    expect(position.ending).toBeUndefined();
    position = after(position, chooseMove(position.setup, "perfect", random));
  }
});

test("a strategy belongs to its game", () => {
  expect(seat("pick 1-20", "second", "pairing").ok).toBe(true);
  expect(seat("nim 3", "second", "pairing")).toMatchObject({ error: { code: "invalid" } });
  expect(seat("nim 3", "second", "constructor").ok).toBe(false);
});
