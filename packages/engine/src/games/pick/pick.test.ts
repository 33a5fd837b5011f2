import { expect, test } from "vitest";
import { seededRandom } from "../../index";
import { chooseMove } from "../../solver";
import { after, positionOf, verdictOf } from "../../testing/brute-force";

test("the mover's sum is written first", () => {
  expect(after(after(positionOf("pick 1-20"), "20"), "19").setup).toBe("pick 1-18 sums=20,19");
});

test("a repeated number is two cards, and equal sums draw", () => {
  expect(positionOf("pick 3,1-3").setup).toBe("pick 1-3,3");
  expect(verdictOf("pick 5,5")).toMatchObject({ outcome: "draw", margin: "0", winningMoves: [] });
  expect(verdictOf("pick - sums=110,100")).toMatchObject({ outcome: "win", margin: "10" });
});

test("the pairing bot answers every card with its partner", () => {
  for (let card = 1; card <= 20; card++) {
    const { setup } = after(positionOf("pick 1-20"), `${card}`);
    expect(chooseMove(setup, "pairing", seededRandom(card))).toBe(`${21 - card}`);
  }
});

test.each([
  ["perfect", "pick - sums=110,100"],
  ["pairing", "pick - sums=155,55"],
])("taking the largest card against the %s bot ends at %s", (level, end) => {
  let position = positionOf("pick 1-20");
  while (!position.ending) {
    position = after(position, position.moves.at(0n));
    position = after(position, chooseMove(position.setup, level, seededRandom(1)));
  }
  expect(position.setup).toBe(end);
});
