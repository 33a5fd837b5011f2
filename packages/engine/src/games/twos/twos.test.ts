import { expect, test } from "vitest";
import { bruteGrundy, movesOf, positionOf, verdictOf } from "../../testing/brute-force";

test("the power removed is smaller than the pile, so 4 goes to 2 and never to 0", () => {
  expect(movesOf(positionOf("twos 4"))).toEqual(["1:2"]);
  expect(positionOf("twos 4").play("1:0")).toMatchObject({ error: { message: "4 can become 2." } });
});

test.each(["twos 22 28", "twos 0 1 6", "twos 3 5 12"])("several piles add up: %s", (setup) => {
  expect(verdictOf(setup).grundy).toBe(`${bruteGrundy(positionOf(setup))}`);
});
