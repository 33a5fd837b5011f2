import { oneOf, randomSetup, seededRandom } from "../index";
import { after, movesOf, positionOf } from "./brute-force";

/** Small enough for brute force, and often a few moves in. */
export function smallPosition(game, seed) {
  const random = seededRandom(seed);
  let position = randomSetup(game, random, random() < 0.5 ? 1 : 2);
  if (game.allowsMisere && random() < 0.5) position = positionOf(`${position.setup} misere`);
  while (!position.ending && random() < 0.4)
    position = after(position, oneOf(random, movesOf(position)));
  return position;
}
