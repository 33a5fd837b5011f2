import { readSetup, seededRandom, unwrap } from "@lastmove/engine";
import { expect, test } from "vitest";
import { ideaOf } from "./ideas";
import { variantOf } from "./variant";

test.each([
  "subtraction 17 take=1-2",
  "nim 9 16",
  "nim 5 6 9",
  "race 3 to=30 add=1-4",
  'custom (10,80,1,30) rule="(a, ...r) -> r score a; (...r, a) -> r score a"',
])("other numbers for %s keep its shape and its idea", (setup) => {
  const [start, random] = [unwrap(readSetup(setup)), seededRandom(1)];
  const variants = Array.from({ length: 100 }, () => unwrap(readSetup(variantOf(start, random))));
  const shapeOf = (position) =>
    `${ideaOf(position)} ${position.line.position.replace(/\d+/g, "n")}`;
  expect(new Set(variants.map(shapeOf))).toEqual(new Set([shapeOf(start)]));
  expect(new Set(variants.map((variant) => variant.setup)).size).toBeGreaterThan(9);
});
