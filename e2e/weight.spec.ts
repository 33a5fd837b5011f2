import { GAMES, readSetup, unwrap } from "@lastmove/engine";
import { MOST_BYTES, scales } from "./support/scales";
import { board, button, clickMove, expect, headline, movesListed, test } from "./support/site";

// games.spec.ts weighs each game for its host. What another role loads does not depend on the game,
// so it is weighed with a custom rule, whose interpreter makes it the heaviest.
const { example: HEAVIEST } = GAMES.find(({ name }) => name === "custom");
const FIRST_MOVE = unwrap(readSetup(HEAVIEST)).moves.at(0n);

test("a live match takes under 200 kB of script for an invited friend", async ({
  visit,
  program,
}) => {
  const scale = scales();
  const { id } = await (await program()).create(HEAVIEST, { first: "opponent" });
  const page = await visit(`/m/${id}`, { prepare: scale.prepare });
  await button(page, "Accept and play").click();
  await expect(headline(page)).toHaveText("Your move");
  await clickMove(page, FIRST_MOVE);
  await expect(movesListed(page)).toHaveCount(1);

  const bytes = await scale.read(page);
  console.log(`${bytes} bytes for an invited friend`);
  expect(bytes).toBeLessThan(MOST_BYTES);
});

test("a match against the bot takes under 200 kB of script, to play or to watch", async ({
  visit,
  program,
}) => {
  const [forPlayer, forSpectator] = [scales(), scales()];
  const creator = await program();
  const { id } = await creator.create(HEAVIEST, { opponent: "bot" });
  const player = await visit(`/m/${id}`, { as: creator, prepare: forPlayer.prepare });
  const spectator = await visit(`/m/${id}`, { prepare: forSpectator.prepare });
  await expect(headline(player)).toHaveText("Your move");
  await clickMove(player, FIRST_MOVE);
  await expect(movesListed(player)).toHaveCount(2);
  await expect(movesListed(spectator)).toHaveCount(2);

  const bytes = [await forPlayer.read(player), await forSpectator.read(spectator)];
  console.log(`bot: ${bytes[0]} bytes for the player, ${bytes[1]} for a spectator`);
  expect(Math.max(...bytes)).toBeLessThan(MOST_BYTES);
});

test("a match whose rules are lost on the way says so, and comes with a reload", async ({
  visit,
  program,
}) => {
  const [{ example, tagline }] = GAMES;
  const { id } = await (await program()).create(example);
  const page = await visit(`/m/${id}`, {
    prepare: (page) =>
      page.route("**/*.js", async (route) => {
        const script = await (await fetch(route.request().url())).text();
        return script.includes(tagline) ? route.abort() : route.continue();
      }),
  });
  await expect(page.getByRole("heading", { name: "The board did not arrive" })).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await page.getByRole("link", { name: "load this page again" }).click();
  await expect(board(page)).toBeVisible();
});

test("trimming the scripts leaves the pages their theme", async ({ visit }) => {
  await expect((await visit("/")).locator("body")).toHaveCSS(
    "background-color",
    "rgb(247, 240, 227)",
  );
});
