import { readSetup, unwrap } from "@lastmove/engine";
import { dealFresh, freshStarts, solve } from "@lastmove/engine/solver";
import { violationsInBothLooks } from "./support/axe";
import { MOST_BYTES, scales } from "./support/scales";
import {
  board,
  button,
  clickMove,
  expect,
  headline,
  matchIdOf,
  movesListed,
  PHONE,
  target,
  test,
} from "./support/site";

const shownPosition = (page) => board(page).getAttribute("data-position");

/** Taps a move of Nim, Divide or Cram, and confirms it. */
async function tapMove(page, move) {
  const [part, own] = move.split("/");
  await button(page, ["Nim", "Divide", "Cram"][part - 1]).tap();
  if (part === "3") await button(page, own.split("-")[0]).tap();
  await target(page, own).tap();
  await button(page, "Confirm").tap();
}

test("a sum is built with no typing, played on a phone before a spectator, and explained", async ({
  visit,
}) => {
  const page = await visit("/play/nim", PHONE);
  await button(page, "Remove the last heap").tap();
  for (const [part, title] of [
    [2, "Divide"],
    [3, "Cram"],
  ]) {
    await button(page, "Add a game").tap();
    await page.getByLabel(`Game ${part}`, { exact: true }).selectOption(title);
  }
  await button(page, "Remove the last number").tap();
  await button(page, "Remove the last number").tap();
  await button(page, "Hole at a1").tap();
  const setup = "nim 3 4 + divide 200 + cram #.../..../....";
  await expect(page.getByLabel("Setup line")).toHaveValue(setup);
  expect(await violationsInBothLooks(page)).toEqual([]);
  await button(page, "Play the bot").tap();

  const id = await matchIdOf(page);
  const spectator = await visit(`/m/${id}`);
  await expect(board(spectator).locator("[data-part]")).toHaveCount(3);
  await expect(headline(page)).toHaveText("Your move");
  const { y, height } = await headline(page).boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    PHONE.viewport.width,
  );
  expect(await violationsInBothLooks(page)).toEqual([]);

  for (let played = 0; (await headline(page).textContent()) !== "You won"; played += 2) {
    await tapMove(page, unwrap(solve(await shownPosition(page))).winningMoves[0]);
    await expect
      .poll(
        async () =>
          (await movesListed(page).count()) === played + 2 ||
          (await headline(page).textContent()) === "You won",
      )
      .toBe(true);
  }
  await expect(board(spectator)).toHaveAttribute("data-position", await shownPosition(page));

  await button(spectator, "First position").click();
  await expect(
    spectator.getByText("Nim is worth 7. That is the nim-sum of 3 and 4."),
  ).toBeVisible();
  await expect(
    spectator.getByText("Each game, and the Nim heap that it plays like."),
  ).toBeVisible();
  await expect(spectator.getByText(/Write the values 7, 1 and \d in binary/)).toBeVisible();
  expect(await violationsInBothLooks(spectator)).toEqual([]);
});

test("a sum's match page loads its own parts alone", async ({ visit, program }) => {
  const [host, scale] = [await program(), scales()];
  const { id } = await host.create("nim 3 4 + divide 200 + cram 3x3");
  const scripts = [];
  const page = await visit(`/m/${id}`, {
    as: host,
    async prepare(page) {
      await scale.prepare(page);
      page.on(
        "response",
        (response) => response.url().endsWith(".js") && scripts.push(response.text()),
      );
    },
  });
  await expect(board(page).locator("[data-part]")).toHaveCount(3);
  await expect(page.getByRole("img", { name: "QR code" }).locator("path")).toBeVisible();
  const bytes = await scale.read(page);
  console.log(`A sum of three: ${bytes} bytes`);
  expect(bytes).toBeLessThan(MOST_BYTES);
  const code = (await Promise.all(scripts)).join();
  expect([
    code.includes("Lay dominoes until none will fit"),
    code.includes("Snap the bar"),
  ]).toEqual([true, false]);
});

test("a fresh game is dealt from its address, kept by a reload, and gives up its secret afterwards", async ({
  visit,
}) => {
  const { setup, second } = dealFresh({ level: 1, seed: 5 });
  const page = await visit("/play/fresh?level=1&seed=5");
  const line = page.getByLabel("Setup line");
  await expect(line).toHaveValue(setup);
  await expect(page.getByText(unwrap(readSetup(setup)).rule)).toBeVisible();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.waitForURL(/level=3/);
  const dealt = dealFresh({ level: 3, seed: Number(new URL(page.url()).searchParams.get("seed")) });
  await page.reload();
  await expect(line).toHaveValue(dealt.setup);

  await page.goto("/play/fresh?level=1&seed=5");
  await expect(line).toHaveValue(setup);
  await button(
    page,
    unwrap(solve(setup)).outcome === "win" ? "Play the bot: I start" : "The bot starts",
  ).click();
  await matchIdOf(page);
  for (;;) {
    await expect(headline(page)).toHaveText(/Your move|You won|You lost/);
    if ((await headline(page).textContent()) !== "Your move") break;
    const before = await shownPosition(page);
    await clickMove(page, unwrap(solve(before)).winningMoves[0]);
    await expect(board(page)).not.toHaveAttribute("data-position", before);
  }
  await expect(headline(page)).toHaveText("You won");
  await expect(page.getByRole("heading", { name: "The secret" })).toBeVisible();
  await expect(page.getByText(/The trick is to leave/)).toBeVisible();
  await page.getByRole("link", { name: "Same rule, other numbers" }).click();
  await expect(line).toHaveValue(second);
});

test("a setup too hard for the perfect bot offers another", async ({ visit }) => {
  const page = await visit("/play/sum", PHONE);
  await page.getByLabel("Setup line").fill("divide 200 + cram 8x8");
  await button(page, "Play the bot").tap();
  await button(page, "Play the tricky bot").tap();
  await expect(page.getByText("Tricky bot", { exact: true })).toBeVisible();
});

test("a class plays one fresh rule with different numbers", async ({ visit, program }) => {
  const teacher = await visit("/class");
  await button(teacher, "Open a class").click();
  const code = await teacher.locator("[data-code]").textContent();
  const pupil = await program();
  await pupil.must("class:join", { code });
  await teacher.getByRole("button", { name: /activity/i }).click();
  await teacher.getByLabel("Lesson").selectOption("");
  await teacher.getByLabel("Game", { exact: true }).selectOption("Fresh game");
  await teacher.getByRole("radio", { name: "4", exact: true }).check();
  await expect(
    teacher.getByRole("list", { name: "The games' rules" }).getByRole("listitem"),
  ).toHaveCount(3);
  const { level, seed } = await teacher.evaluate(() => JSON.parse(localStorage["lastmove.fresh"]));
  await teacher.getByLabel("Different numbers for each").check();
  await button(teacher, "Start on every phone").click();
  await expect(teacher.getByRole("dialog")).toBeHidden();
  const view = await pupil.must("class:view", { id: teacher.url().split("/").at(-1) });
  expect(
    freshStarts({ level, seed }, 40).some((setup) => JSON.stringify(view).includes(`"${setup}"`)),
  ).toBe(true);
});
