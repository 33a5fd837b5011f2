import { GAMES } from "@lastmove/engine";
import axe from "axe-core";
import { expect, faceProgram, PHONE, test } from "./support/site";
import { tour } from "./support/tour";

async function violationsOn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

for (const [colorScheme, device] of [
  ["light", PHONE],
  ["dark", {}],
]) {
  const options = { colorScheme, reducedMotion: "reduce", ...device };

  test(`axe finds nothing on the pages, in ${colorScheme}`, async ({ visit, program }) => {
    test.slow();
    for await (const [name, page] of tour({ visit, program }, options))
      expect.soft(await violationsOn(page), name).toEqual([]);
  });

  for (const setup of [
    ...GAMES.map(({ example }) => example),
    "subtraction 2026 take=1-7",
    "moore 100 200 3",
  ]) {
    test(`axe finds nothing on the board of ${setup}, in ${colorScheme}`, async ({
      visit,
      program,
    }) => {
      const { page } = await faceProgram(visit, program, setup, options);
      expect(await violationsOn(page), setup).toEqual([]);
    });
  }
}
