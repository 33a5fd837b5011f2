import {
  board,
  button,
  clickMove,
  expect,
  headline,
  movesListed,
  target,
  test,
} from "./support/site";
import { startTranslator, wordsOf } from "./support/translator";

async function clickOn(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Waits until a translated page says what its untranslated twin says. */
async function expectSameWords(translated, plain) {
  const differs = async () => {
    const [got, wanted] = await Promise.all(
      [translated, plain].map((page) => wordsOf(page.getByRole("main"))),
    );
    // Each tab judges its own connection.
    const shared = (words) => words.replace("Slow connection", "Connected");
    return shared(got) === shared(wanted) ? undefined : { got, wanted };
  };
  await expect.poll(differs).toBeUndefined();
  await expect(translated.getByRole("main")).toContainText("«");
}

for (const kind of ["font", "text"]) {
  test(`a match is played to its end under a translator that swaps in ${kind} nodes`, async ({
    visit,
    program,
  }) => {
    const host = await program();
    const { id } = await host.create("pick 1-4", { first: "opponent" });
    const page = await visit(`/m/${id}`);
    await expect(board(page)).toBeVisible();
    await startTranslator(page, kind);
    await clickOn(page, button(page, "«Accept and play»"));
    await expect(headline(page)).toHaveText("«Your move»");
    const twin = await page.context().newPage();
    await twin.goto(page.url());
    await expectSameWords(page, twin);

    for (const [version, mine, theirs] of [
      [3, "1", "4"],
      [5, "2", "3"],
    ]) {
      await clickOn(page, target(page, mine));
      await page.mouse.move(0, 0);
      await expect(movesListed(twin)).toHaveCount(version - 2);
      await expectSameWords(page, twin);
      await host.must("match:move", { id, version, move: theirs });
      await expect(movesListed(twin)).toHaveCount(version - 1);
      await expectSameWords(page, twin);
    }
    await host.must("match:rematch", { id });
    await twin
      .getByText(/rematch/i)
      .first()
      .waitFor();
    await expectSameWords(page, twin);
  });
}

/** On each page, something to do that changes its words. */
const DOINGS = [
  ["/play/kayles", (page) => page.getByLabel("Setup line").pressSequentially(" 7 x")],
  ["/analysis?setup=nim+3+4+5", (page) => clickMove(page, "1:1")],
  ["/learn/the-game-of-twos", (page) => clickOn(page, page.getByText("Show the proof"))],
  ["/lab", (page) => clickOn(page, page.getByRole("checkbox"))],
  ["/class", (page) => page.getByLabel("Class code").pressSequentially("ZZZZZZ\n")],
];

test("under a translator the other pages go on changing, and notation is left alone", async ({
  visit,
}) => {
  const page = await visit("/class");
  // Both tabs are one guest, with one name.
  await page.request.post("/api/guests");
  const twin = await page.context().newPage();
  for (const [path, act] of DOINGS) {
    for (const one of [page, twin]) {
      await one.goto(path);
      await one.locator("next-route-announcer").waitFor({ state: "attached" });
    }
    await startTranslator(page);
    const before = await wordsOf(twin.getByRole("main"));
    for (const one of [page, twin]) await act(one);
    await expect.poll(() => wordsOf(twin.getByRole("main")), path).not.toBe(before);
    await expectSameWords(page, twin);
  }

  await clickOn(page, button(page, "«Open a class»"));
  await expect(page.getByRole("heading").first()).toContainText("«");
  await expect(page.locator("[data-code]")).toHaveText(/^[^«]+$/);
  await clickOn(page, button(page, "«More»"));
  await clickOn(page, page.getByRole("link", { name: "«Lab»" }));
  await expect(page.locator("dd").first()).toContainText("«");
  await expect(page.locator("dt").first()).not.toContainText("«");
});

test("a page that is translated before its scripts arrive still works", async ({
  browser,
  server,
}) => {
  const page = await browser.newPage();
  let release = () => {};
  const translated = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.js", (route) => translated.then(() => route.continue()));
  await page.goto(`${server.url}/play/nim`, { waitUntil: "commit" });
  await page.locator("#end").waitFor({ state: "attached" });
  await startTranslator(page);
  release();
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  await clickOn(page, button(page, "«Play the bot»"));
  await expect(headline(page)).toHaveText("«Your move»");
  await page.close();
});

test("a browser that is too old is told so, even with no script of the app running", async ({
  visit,
  browser,
  server,
}) => {
  const notice = (page) => page.getByText(/too old/);
  await expect(notice(await visit("/"))).toBeHidden();

  const page = await browser.newPage();
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto(`${server.url}/m/nothing`);
  await expect(page.getByRole("heading", { name: "No such match" })).toBeVisible();
  await expect(notice(page)).toBeVisible();
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(server.url);
  await expect(notice(page)).toBeVisible();
  await expect(notice(page)).toContainText("Safari 16.4");
  await page.close();
});

test("a page that fails, or whose frame does, says so and can be loaded again", async ({
  browser,
  server,
  program,
}) => {
  const host = await program();
  const { id } = await host.create("nim 3 4", { first: "opponent" });
  const page = await browser.newPage();
  const sorry = page.getByRole("heading", { name: "Something went wrong" });
  await page.goto(`${server.url}/m/${id}`);
  await button(page, "Accept and play").click();
  await clickMove(page, "1:1");
  await expect.poll(() => host.events.at(-1)?.move).toBe("1:1");
  await page.evaluate(() => delete Array.prototype.with);
  await host.must("match:move", { id, version: 3, move: "2:1" });
  await expect(sorry).toBeVisible();
  await clickOn(page, button(page, "Load it again"));
  await expect(board(page)).toHaveAccessibleName("Board. Stones: 1 and 1.");

  // The name is in the header, which every page shares.
  await page.route("**/api/me", (route) => route.fulfill({ json: { player: { name: {} } } }));
  await page.goto(`${server.url}/learn`);
  await expect(sorry).toBeVisible();
  await page.unrouteAll();
  await clickOn(page, button(page, "Load it again"));
  await expect(page.getByText(/31 lessons/)).toBeVisible();
  await page.close();
});
