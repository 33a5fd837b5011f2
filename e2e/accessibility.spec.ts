import { GAMES } from "@lastmove/engine";
import axe from "axe-core";
import { button, expect, faceProgram, PHONE, test } from "./support/site";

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

  test(`axe finds nothing on the pages, in ${colorScheme}`, async ({ visit }) => {
    const page = await visit("/", options);
    for (const path of [
      "/",
      "/play/race",
      "/play/cram",
      "/nowhere",
      "/learn",
      "/learn/the-game-of-twos",
      "/learn/solutions",
      "/analysis?setup=nim+1+2+3",
      "/puzzles",
      "/lobby",
      "/class",
      "/lab",
      "/watch",
      "/me",
    ]) {
      await page.goto(path, { waitUntil: "networkidle" });
      expect(await violationsOn(page), path).toEqual([]);
    }
    await page.goto("/play/nim");
    await button(page, "Invite a friend").click();
    await button(page, "Copy link").waitFor();
    expect(await violationsOn(page)).toEqual([]);
  });

  for (const setup of [...GAMES.map(({ example }) => example), "subtraction 2026 take=1-7"]) {
    test(`axe finds nothing on the board of ${setup}, in ${colorScheme}`, async ({
      visit,
      program,
    }) => {
      const { page } = await faceProgram(visit, program, setup, options);
      expect(await violationsOn(page), setup).toEqual([]);
    });
  }
}
