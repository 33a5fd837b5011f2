import { violationsOn } from "./support/axe";
import {
  board,
  button,
  clickMove,
  expect,
  headline,
  movesListed,
  PHONE,
  setupPath,
  target,
  test,
} from "./support/site";

const ruleOn = (page) => page.getByRole("textbox", { name: "Rule" });
const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const labPath = (query) => `/lab?${new URLSearchParams(query)}`;
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("type the Divide rule, read base 12, invite a friend and play it out", async ({ visit }) => {
  const host = await visit("/lab");
  await host.getByRole("textbox", { name: "Rule" }).fill("n -> n / k for k in 2..6");
  await expect(host.getByRole("status").getByText(/first digit in base 12/)).toBeVisible();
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
  const page = await visit("/lab", CLIPBOARD);
  const rule = page.getByRole("textbox", { name: "Rule" });
  await rule.fill("n -> n - 1\nn -> sqrt(n)");
  await expect(page.getByText(/^Line 2, column 6: .*"isqrt"/)).toBeVisible();
  await expect(rule.locator(".fault")).toHaveText("sqrt");
  await expect(rule).toHaveAttribute("aria-invalid", "true");
  expect.soft(await violationsOn(page)).toEqual([]);

  // This one shows only when the rule is run.
  await rule.fill('# A "comment"\nn -> n - 1\nn -> 0 / (n - 5)');
  await expect(page.getByText(/^Line 3, column 8: .*That is at 5/)).toBeVisible();
  await expect(rule.locator(".fault")).toHaveText("/");

  await rule.fill("n -> n - k for k in {1, 2, 300}");
  await page.getByLabel("Your guess").fill("n % 3 == 0");
  await expect(page.getByText("It fails at n = 300, where the player to move wins.")).toBeVisible();
  await expect(rule.locator(".fault")).toHaveCount(0);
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
  // No theorem fits this rule, so on any machine its table takes hours.
  const rule = "n -> a | n - a for a in 1..n-1 if a % 3 != 1";
  const page = await visit(labPath({ rule, to: "900000" }));
  await expect(page.getByText(/moves examined/)).toBeVisible();
  await button(page, "Stop").click();
  await button(page, "Known problems").click();
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole("button", { name: /^Wythoff/ }).click();
  await expect(button(page, "Known problems")).toBeFocused();
  await expect(page.getByText("the losing pairs begin (1,2), (2,1), (3,5)")).toBeVisible();
});

test("type the either-end rule, read the margin, and win by it against the bot", async ({
  visit,
}) => {
  const page = await visit("/lab");
  const rule = ruleOn(page);
  await rule.click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("(a, ...r) -> r score a\n(...r, a) -> r score a");
  await expect(rule.locator(".keyword")).toHaveText(["score", "score"]);
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Start from")).toBeFocused();
  await page.keyboard.type("10 80 90 30");
  await expect(heading(page, "The first player wins by 10")).toBeVisible();
  await expect(page.getByText(/^Best move: take the \d+ from the \w+ end, scoring/)).toBeVisible();
  await expect(page.getByRole("checkbox")).toHaveCount(0);
  expect.soft(await violationsOn(page)).toEqual([]);

  await page.getByRole("link", { name: "Play it" }).click();
  await button(page, "Play the bot").click();
  // The bot's best answer to the 30 is the 90, which leaves the 80.
  for (const [ply, move] of ["1:(10,80,90)", "1:(10,)"].entries()) {
    await expect(movesListed(page)).toHaveCount(2 * ply);
    await expect(headline(page)).toHaveText("Your move");
    await target(page, move).click();
  }
  await expect(headline(page)).toHaveText(/^You won/);
  await expect(movesListed(page)).toHaveCount(4);
});

test("a start that does not fit is replaced by one that does, and losing pairs are copied under misère", async ({
  visit,
}) => {
  const rule = "(a, b) -> (a - 1, b); (a, b) -> (a, b - 1)";
  const page = await visit(labPath({ rule, to: "1" }), CLIPBOARD);
  await expect(page.getByText(/no clause for 31/)).toBeVisible();
  await expect(button(page, "Play it")).toBeDisabled();
  await button(page, "Try (8,12)").click();
  await expect(page.getByRole("link", { name: "Play it" })).toBeVisible();
  await expect(page.getByText("wins 2 and loses 2: (0,0), (1,1).")).toBeVisible();

  await page.getByLabel("Misère").check();
  await expect(page.getByText("wins 2 and loses 2: (0,1), (1,0).")).toBeVisible();
  expect.soft(await violationsOn(page)).toEqual([]);
  await expect(heading(page, "The first player wins")).toBeVisible();
  await button(page, "Copy the losing positions").click();
  await button(page, "Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("(0,1)\n(1,0)\n");
  await page.reload();
  await expect(page.getByLabel("Misère")).toBeChecked();
});

test("a plain 0 is explained, and a pattern beyond the search is only a conjecture", async ({
  visit,
}) => {
  const page = await visit(
    labPath({ rule: "n -> n + k for k in 1..4 if n + k <= 23", start: "0" }),
  );
  await expect(page.getByRole("alert").getByText(/A plain 0 has no moves/)).toBeVisible();
  await ruleOn(page).fill("n -> n - 1; n -> n - 2 if n % 2 == 0");
  await page.getByLabel("Start from").fill("10^18");
  await expect(heading(page, "Who wins is unknown")).toBeVisible();
  await expect(page.getByText("Conjecture, not proved: the first player wins.")).toBeVisible();
});

test("a count from 0 is rewritten in one tap, solved, and played with a friend", async ({
  visit,
}) => {
  const page = await visit(labPath({ rule: "", start: "0" }), PHONE);
  await ruleOn(page).tap();
  await page.keyboard.type("n -> n + k for k in 1..4 if n + k <= 23");
  await button(page, "Rewrite my rule for a row of one").tap();
  await expect(ruleOn(page)).toHaveText("(n,) -> (n + k,) for k in 1..4 if n + k <= 23");
  await expect(heading(page, "The first player wins")).toBeVisible();
  await expect(page.getByText("Best move: turn (0,) into (3,).")).toBeVisible();

  await page.getByRole("link", { name: "Play it" }).tap();
  await button(page, "Invite a friend").tap();
  const friend = await visit(await page.getByLabel("Invitation link").inputValue());
  await button(friend, "Accept and play").click();
  await target(page, "1:(3,)").tap();
  await button(page, "Confirm").tap();
  await expect(board(friend)).toHaveAccessibleName("Board. Parts: (3,).");
});

test("on a phone the signs are keys, and the editor keeps the focus", async ({ visit }) => {
  const page = await visit(labPath({ rule: "n " }), PHONE);
  const rule = ruleOn(page);
  await rule.tap();
  await button(page, "->").tap();
  await expect(rule).toBeFocused();
  await page.keyboard.type(" n - 1");
  await expect(rule).toHaveText("n -> n - 1");
  await expect(rule).toHaveCSS("font-size", "16px");
  for (const name of ["autocorrect", "autocapitalize"])
    await expect(rule).toHaveAttribute(name, "off");
  await expect(heading(page, "Proved")).toBeVisible();
  expect.soft(await violationsOn(page)).toEqual([]);
});

test("no page but the lab loads the editor", async ({ visit, program }) => {
  const setup = 'custom (1,2) rule="(a, ...r) -> r score a"';
  const { id } = await (await program()).create(setup, { opponent: "bot" });
  const page = await visit("/");
  const loadsEditor = async (path) => {
    await page.goto(path, { waitUntil: "networkidle" });
    await (path === "/lab" ? ruleOn(page) : page.locator("next-route-announcer")).waitFor({
      state: "attached",
    });
    const urls = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const scripts = urls.filter((url) => url.endsWith(".js"));
    const texts = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
    return texts.some((text) => text.includes("cm-scroller"));
  };
  const others = ["/", setupPath(setup), `/analysis?${new URLSearchParams({ setup })}`, `/m/${id}`];
  for (const path of others) expect(await loadsEditor(path), path).toBe(false);
  expect(await loadsEditor("/lab")).toBe(true);
});
