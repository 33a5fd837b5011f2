import { test as base, expect } from "@playwright/test";
import { Client } from "../../apps/server/src/testing/client";
import { ServerProcess } from "../../apps/server/src/testing/process";
import { TOKEN_COOKIE } from "../../apps/server/src/transport/http/token-cookie";
import { Tabs } from "./tabs";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** What a browser logs when a test cuts the network or asks for a missing page. */
const EXPECTED_NOISE = /WebSocket connection|Failed to load resource/;

async function cardHolder(url, card) {
  const response = await fetch(`${url}/api/cards`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ card }),
  });
  expect(response.ok).toBe(true);
  return new Client(url, await response.json());
}

const startUsualServer = () => new ServerProcess().start();

export const test = base.extend({
  /**
   * Runs each `start` once in a worker, and keeps its server. Overriding a worker's fixture instead
   * would make Playwright start new workers, and new browsers, for each kind of server.
   */
  sharedServer: [
    async ({ browserName: _ }, use) => {
      const servers = new Map();
      await use(async (start) => {
        if (!servers.has(start)) servers.set(start, await start());
        return servers.get(start);
      });
      for (const server of servers.values()) await server.dispose();
    },
    { scope: "worker" },
  ],

  server: async ({ sharedServer }, use) => use(await sharedServer(startUsualServer)),

  tabs: [({ browser }, use) => use(new Tabs(browser)), { scope: "worker" }],

  /** Opens a page as a new person, or `as` a program's guest. Any error in it, a breach of the CSP included, fails the test. */
  visit: async ({ tabs, server }, use, testInfo) => {
    const taken = [];
    const errors = [];
    await use(async (path, { prepare, as, ...options } = {}) => {
      const tab = await tabs.take({ baseURL: server.url, ...options });
      taken.push(tab);
      const { context, page } = tab;
      if (as)
        await context.addCookies([{ name: TOKEN_COOKIE, value: as.guest.token, url: as.url }]);
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (line) => {
        if (line.type() === "error" && !EXPECTED_NOISE.test(line.text())) errors.push(line.text());
      });
      await prepare?.(page);
      await page.goto(path);
      // The server's HTML is shown before React has taken it over.
      await page.locator("next-route-announcer").waitFor({ state: "attached" });
      return page;
    });
    // Only closing makes a call that still waits report where it is.
    const hasPassed = testInfo.status === "passed";
    await Promise.all(taken.map((tab) => (hasPassed ? tabs.giveBack(tab) : tab.context.close())));
    expect(errors).toEqual([]);
  },

  /** Makes a guest, or the holder of a pupil's `card`, who plays over the socket without a page. */
  program: async ({ server }, use) => {
    const clients = [];
    await use(async ({ card } = {}) => {
      clients.push(await (card ? cardHolder(server.url, card) : Client.guest(server.url)));
      return clients.at(-1);
    });
    for (const client of clients) client.close();
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const board = (page) => page.getByRole("group", { name: /^Board/ });
export const headline = (page) => page.locator("fieldset + div strong");
export const movesListed = (page) =>
  page.getByRole("region", { name: "Moves" }).getByRole("listitem");
export const target = (page, move) => board(page).locator(`[data-move="${move}"]`).first();
export const setupPath = (setup) =>
  `/play/${setup.split(" ")[0]}?${new URLSearchParams({ setup })}`;

export async function matchIdOf(page) {
  await page.waitForURL(/\/m\//);
  return page.url().split("/").at(-1);
}

/** Opens a match against the perfect bot, with the visitor to move. */
export async function faceBot(visit, setup, options = {}) {
  const page = await visit(setupPath(setup), options);
  await expect(page.getByLabel("Setup line")).toHaveValue(setup);
  await button(page, "Play the bot").click();
  await expect(headline(page)).toHaveText("Your move");
  return page;
}

/** Opens a match in which the visitor has accepted a program's invitation, and moves first. */
export async function faceProgram(visit, program, setup, options = {}) {
  const host = await program();
  const { id } = await host.create(setup, { first: "opponent" });
  const page = await visit(`/m/${id}`, options);
  await button(page, "Accept and play").click();
  await expect(headline(page)).toHaveText("Your move");
  return { page, host, id };
}

/** Makes a move with the mouse, whatever the board. */
export async function clickMove(page, move) {
  if (await board(page).locator("[data-take]").count()) {
    for (const part of move.split(",")) await target(page, part).click();
    return page.getByRole("button", { name: /^Take these/ }).click();
  }
  const [, firstCell] = /^([a-z]+\d+)-/.exec(move) ?? [];
  if (firstCell) await button(page, firstCell).click();
  const [, heap] = /^(\d+):\d+$/.exec(move) ?? [];
  const tile = board(page).getByRole("button", { name: `Number ${heap}:` });
  if (await tile.count()) {
    await tile.click();
    // A tile's moves are fanned out at an angle, so only their middles are sure.
    return target(page, move).click();
  }
  if (move.includes(",")) await button(page, "Take from both heaps").click();
  // In a row, the stones to take start after those that are left first.
  const [, row, left] = /^(\d+):(\d+)(?:\+\d+)?$/.exec(move) ?? [];
  const stone = button(page, `Row ${row}, stone ${Number(left) + 1}`);
  if (await stone.count()) await stone.click();
  // Near its end a groove of chocolate crosses no other.
  await target(page, move).click({ position: { x: 14, y: 14 } });
}
