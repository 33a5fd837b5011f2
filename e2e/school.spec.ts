import { ServerProcess } from "../apps/server/src/testing/process";
import { violationsInBothLooks } from "./support/axe";
import { test as base, button, clickMove, expect, headline } from "./support/site";

const OPERATOR = { LASTMOVE_OPERATOR: "Hill School", LASTMOVE_CONTACT: "office@hill.example" };

const startAtSchool = () => new ServerProcess(["--school"], OPERATOR).start();

const test = base.extend({
  server: async ({ sharedServer }, use) => use(await sharedServer(startAtSchool)),
});

const STRANGERS_PLAY = /lobby|watch|playing now|quick pairing|find an opponent/i;

test("a school's pages hide strangers' play before any script runs", async ({
  browser,
  server,
}) => {
  const page = await browser.newPage({ baseURL: server.url, javaScriptEnabled: false });
  for (const path of ["/", "/play/nim", "/class", "/m/nothing", "/c/nothing", "/nowhere"]) {
    await page.goto(path);
    const shown = await page.locator("body").innerText();
    expect(shown, path).toContain("Learn");
    expect(shown, path).not.toMatch(STRANGERS_PLAY);
  }
  await page.close();

  for (const [accepted, encoding] of [
    ["gzip, br", "gzip"],
    ["gzip;q=0, identity", null],
  ]) {
    const response = await fetch(server.url, { headers: { "accept-encoding": accepted } });
    expect(response.headers.get("content-encoding")).toBe(encoding);
    expect(await response.text()).toContain("<html data-school");
  }
});

test("a school's site says why the lobby is closed, names its operator, and plays the bot", async ({
  visit,
}) => {
  const refused = [];
  const page = await visit("/lobby", {
    prepare: (page) =>
      page.on("response", (response) => response.status() >= 400 && refused.push(response.url())),
  });
  await expect(page.getByRole("heading")).toHaveText(["The lobby is closed here"]);
  expect(await violationsInBothLooks(page)).toEqual([]);
  await page.goto("/watch");
  await expect(page.getByRole("heading")).toHaveText(["No matches are listed here"]);

  await page.getByRole("link", { name: "Join your class" }).click();
  await page.getByRole("link", { name: "What this site keeps about you" }).click();
  await expect(page.locator("#operator")).toContainText(/Hill School.*office@hill\.example/);
  await expect(page.getByText(/^This site is set up for a school/)).toBeVisible();
  await expect(page.getByText(/^Anyone can watch/)).toBeHidden();

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await button(page, "Play the bot at Nim").click();
  await expect(headline(page)).toHaveText("Your move");
  expect(await page.locator("body").innerText()).not.toMatch(STRANGERS_PLAY);
  expect(refused).toEqual([]);
});

test("two pupils play on one device at a school", async ({ visit }) => {
  const page = await visit("/");
  await page.getByRole("link", { name: "Play on one device" }).click();
  await button(page, "Start").click();
  await expect(headline(page)).toHaveText("Circle to move");
  await page.goto("/together?setup=nim+2");
  await clickMove(page, "1:0");
  await expect(headline(page)).toHaveText("Circle won");
});
