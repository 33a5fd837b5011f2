import { board, button, clickMove, expect, headline, test } from "./support/site";

test("type the Divide rule, read base 12, invite a friend and play it out", async ({ visit }) => {
  const host = await visit("/lab");
  await host.getByRole("textbox", { name: "Rule" }).fill("n -> n / k for k in 2..6");
  await expect(host.getByText(/first digit in base 12/)).toBeVisible();
  await expect(host.getByRole("heading", { name: "Observed up to 1,000" })).toBeVisible();
  await host.getByText("In a terminal").click();
  await expect(host.getByText(/^npx /)).toHaveText([
    `npx --no lastmove table 'custom 1000 rule="n -> n / k for k in 2..6"'`,
    `npx --no lastmove solve --each 'custom rule="n -> n / k for k in 2..6"' < positions.txt`,
  ]);
  await host.getByLabel("Start from").fill("3 4");
  await host.getByRole("link", { name: "Play it" }).click();
  await expect(host.getByLabel("Setup line")).toHaveValue(/^custom 3 4 /);
  await button(host, "Invite a friend").click();
  const friend = await visit(await host.getByLabel("Invitation link").inputValue());
  await button(friend, "Accept and play").click();

  for (const [page, move] of [
    [host, "2:2"],
    [friend, "1:0"],
    [host, "2:0"],
  ]) {
    await expect(headline(page)).toHaveText("Your move");
    await clickMove(page, move);
  }
  await expect(headline(host)).toHaveText("You won");
  await expect(board(friend)).toHaveAccessibleName("Board. Parts: 0 and 0.");
});

test("an error has its place, a guess its counterexample, and the link keeps it all", async ({
  visit,
}) => {
  const page = await visit("/lab", { permissions: ["clipboard-read", "clipboard-write"] });
  const rule = page.getByRole("textbox", { name: "Rule" });
  await rule.fill("n -> n - 1\nn -> sqrt(n)");
  await expect(page.getByText(/^Line 2, column 6: .*"isqrt"/)).toBeVisible();

  await rule.fill("n -> n - k for k in {1, 2, 300}");
  await page.getByLabel("Your guess").fill("n % 3 == 0");
  await expect(page.getByText("It fails at n = 300, where the player to move wins.")).toBeVisible();
  await page.getByRole("textbox", { name: "Up to" }).fill("3");
  await expect(page.getByText(/in all 4 cases/)).toBeVisible();
  await button(page, "Copy as CSV").click();
  await button(page, "Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "n,value\n0,0\n1,1\n2,2\n3,0\n",
  );

  const other = await visit(page.url());
  await expect(other.getByText(/period 301.*proved/)).toBeVisible();
  await expect(other.getByText(/in all 4 cases/)).toBeVisible();
});

test("a long table shows progress and can be stopped, and the lab carries on", async ({
  visit,
}) => {
  const page = await visit(
    `/lab?${new URLSearchParams({ rule: "n -> a | n - a for a in 1..n-1", to: "900000" })}`,
  );
  await expect(page.getByText(/moves examined/)).toBeVisible();
  await button(page, "Stop").click();
  await button(page, "Wythoff").click();
  await expect(page.getByText("the losing pairs begin (1,2), (2,1), (3,5)")).toBeVisible();
});
