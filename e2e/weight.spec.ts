import { gzipSync } from "node:zlib";
import { GAMES, readSetup, unwrap } from "@lastmove/engine";
import { TOKEN_COOKIE } from "../apps/server/src/players/players";
import { board, button, clickMove, expect, headline, movesListed, test } from "./support/site";

const MOST_BYTES = 200_000;

/**
 * Weighs, gzipped, every script that a visitor's browser asks for, whether for this page, for a worker
 * or to prefetch a link. Inline scripts are added.
 */
function scales() {
  const urls = new Set();
  const gzipped = (text) => gzipSync(text, { level: 9 }).length;
  const download = async (url) => (await fetch(url)).text();
  return {
    prepare: (page) =>
      page.context().on("request", (request) => {
        if (new URL(request.url()).pathname.endsWith(".js")) urls.add(request.url());
      }),
    async read(page) {
      // Links are prefetched when they are seen, or pointed at.
      for (const link of await page.getByRole("link").all()) await link.hover();
      await page.waitForLoadState("networkidle");
      const inline = (await download(page.url())).match(/(?<=<script>).*?(?=<\/script>)/gs);
      const scripts = [inline.join(""), ...(await Promise.all([...urls].map(download)))];
      expect(urls.size).toBeGreaterThan(0);
      return scripts.reduce((total, script) => total + gzipped(script), 0);
    },
  };
}

const ONE_OF_EACH_FAMILY = new Map(GAMES.toReversed().map((game) => [game.family, game]));

for (const { family, example } of ONE_OF_EACH_FAMILY.values()) {
  test(`a live match on the ${family} board takes under 200 kB of script`, async ({
    visit,
    program,
  }) => {
    const [forHost, forGuest] = [scales(), scales()];
    const creator = await program();
    const { id } = await creator.create(example, { first: "opponent" });
    // The host's page is the heavier: it draws the invitation's QR code.
    const host = await visit(`/m/${id}`, {
      async prepare(page) {
        forHost.prepare(page);
        await page
          .context()
          .addCookies([{ name: TOKEN_COOKIE, value: creator.guest.token, url: creator.url }]);
      },
    });
    await expect(host.getByRole("img", { name: "QR code" }).locator("path")).toBeVisible();
    const guest = await visit(`/m/${id}`, { prepare: forGuest.prepare });
    await button(guest, "Accept and play").click();
    await expect(headline(guest)).toHaveText("Your move");
    await clickMove(guest, unwrap(readSetup(example)).moves.at(0n));
    await expect(movesListed(host)).toHaveCount(1);
    await expect(headline(host)).toHaveText("Your move");

    const bytes = { host: await forHost.read(host), guest: await forGuest.read(guest) };
    console.log(`${family}: ${bytes.host} bytes for the host, ${bytes.guest} for the guest`);
    expect(bytes.host).toBeLessThan(MOST_BYTES);
    expect(bytes.guest).toBeLessThan(MOST_BYTES);
  });
}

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
  await page.unrouteAll();
  await page.getByRole("link", { name: "load this page again" }).click();
  await expect(board(page)).toBeVisible();
});
