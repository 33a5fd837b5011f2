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

/** The host's page is the heaviest, since it draws a QR code. */
async function weighForHost(visit, host, path, begin) {
  const scale = scales();
  const page = await visit(path, { as: host, prepare: scale.prepare });
  await expect(page.getByRole("img", { name: "QR code" }).locator("path")).toBeVisible();
  await begin(page);
  return scale.read(page);
}

async function weighMatch(visit, program, setup) {
  const [host, friend] = [await program(), await program()];
  const { id } = await host.create(setup);
  return weighForHost(visit, host, `/m/${id}`, async (page) => {
    await friend.must("match:join", { id });
    await expect(headline(page)).toHaveText("Your move");
  });
}

// Each part of these two sums has a board of its own. They are the heaviest that can be built, and dealt.
const HEAVIEST_SUM = "cram 3x3 + moore 2 3 4 + octal 5 code=0.07 + race 0 to=9 add=1-2";
const HEAVIEST_FRESH_GAME = "cram 3x4 + octal 9 code=0.07 + subtraction 20 take=1,3,4";

test("a sum of four built-in games takes under 200 kB of script", async ({ visit, program }) => {
  const bytes = await weighMatch(visit, program, HEAVIEST_SUM);
  console.log(`${bytes} bytes for a sum of four`);
  expect(bytes).toBeLessThan(MOST_BYTES);
});

test("a duel on any fresh game takes under 200 kB of script", async ({ visit, program }) => {
  const [host, friend] = [await program(), await program()];
  const { id } = (await host.must("duel:create", { opponent: "friend", game: "cram" })).duel;
  const duelOfCram = await weighForHost(visit, host, `/d/${id}`, async (page) => {
    await friend.must("duel:join", { id });
    await friend.must("duel:choose", { id, first: "me" });
    await button(page, "I start").click();
    await expect(button(page, "Resign leg")).toBeVisible();
    await expect(headline(page)).toHaveText("Your move");
  });
  // A duel's game is dealt at random, so the other parts are weighed in a match.
  const otherParts =
    (await weighMatch(visit, program, HEAVIEST_FRESH_GAME)) -
    (await weighMatch(visit, program, "cram 3x4"));
  console.log(`${duelOfCram + otherParts} bytes for a duel`);
  expect(duelOfCram + otherParts).toBeLessThan(MOST_BYTES);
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
