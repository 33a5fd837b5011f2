import { expect, test } from "vitest";
import { movesOf, positionOf, verdictOf } from "../../testing/brute-force";

test("a hole does not shield a cell from a rook", () => {
  const position = positionOf("rooks o#./...");
  expect(movesOf(position)).toEqual(["b2", "c2"]);
  expect(position.play("c1")).toMatchObject({ error: { message: "The rook on a1 attacks c1." } });
});

test("with holes the choice matters", () => {
  expect(verdictOf("rooks ../.#").winningMoves).toEqual(["a1"]);
});

test("a large board is counted, but with a hole it is unknown", () => {
  expect(verdictOf("rooks 301x400").outcome).toBe("win");
  const holed = Array(16).fill(".".repeat(16)).join("/").replace(".", "#");
  expect(verdictOf(`rooks ${holed}`).outcome).toBe("unknown");
});
