import { expect, test } from "vitest";
import { GAMES, readSetup, unwrap } from "./index";
import { loadSetup } from "./load";

test.each(GAMES)("$name loads by its name, and its board is of its family", async (game) => {
  const position = unwrap(await loadSetup(game.example));
  expect(position.game).toBe(game);
  expect(position.setup).toBe(unwrap(readSetup(game.example)).setup);
  expect(unwrap(position.board).family).toBe(game.family);
});
