import {
  button,
  expect,
  headline,
  movesListed,
  PHONE,
  setupPath,
  target,
  test,
} from "./support/site";

test("two people play on one phone, and review it, with no identity or match", async ({
  visit,
}) => {
  const page = await visit(setupPath("nim 1 2 misere"), PHONE);
  async function play(move, next) {
    await target(page, move).tap();
    await button(page, "Confirm").tap();
    await expect(headline(page)).toHaveText(next);
  }
  await expect(page.getByLabel("Setup line")).toHaveValue(/^nim 1 2/);
  await button(page, "Play a friend on this device").tap();
  await page.getByLabel("Circle's name").pressSequentially("Ada L");
  await play("1:0", "Diamond to move");
  await button(page, "Take back").tap();
  await expect(headline(page)).toHaveText("Ada L to move");
  await play("2:1", "Diamond to move");

  await page.reload();
  await expect(movesListed(page)).toHaveCount(1);
  await page.goBack();
  await button(page, "Play a friend on this device").tap();
  await expect(headline(page)).toHaveText("Diamond to move");
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(headline(otherTab)).toHaveText("Diamond to move");
  await play("1:0", "Ada L to move");
  await expect(headline(otherTab)).toHaveText("Ada L to move");
  await otherTab.close();
  await expect(page.getByText(/stands? to win|Mistake/)).toHaveCount(0);
  await play("2:0", "Diamond won");
  await expect(page.getByText("Ada L had to make the last move.").first()).toBeVisible();

  await page.getByRole("button", { name: "Move 1: Ada L threw the win away" }).tap();
  await expect(page.getByText("Ada L stands to win from here.")).toBeVisible();
  await button(page, "To the end").tap();
  await button(page, "Play again").tap();
  await expect(headline(page)).toHaveText("Diamond to move");
  await expect(page.getByTitle("Score")).toHaveText([" · 0", " · 1"]);

  // Only a player can make a match, and every player has a cookie.
  expect(await page.context().cookies()).toEqual([]);
  expect(await (await page.request.get("/api/me")).json()).toEqual({ player: null });
});
