import { expect, test } from "./support/site";

const stateOf = (page) =>
  page.evaluate(() => ({
    stored: [document.cookie, localStorage.length, sessionStorage.length],
    isScripted: "scripted" in window,
    steps: history.length,
    width: innerWidth,
    isDark: matchMedia("(prefers-color-scheme: dark)").matches,
  }));

test("a tab keeps nothing of one test for the next", async ({ tabs, server }) => {
  // No other test asks for these options, so the first tab is a new one.
  const options = { baseURL: server.url, locale: "cy" };
  const tab = await tabs.take(options);
  const { page, context } = tab;
  await page.goto("/healthz");
  const atFirst = await stateOf(page);

  await page.goto("/api/me");
  await context.addCookies([{ name: "left", value: "over", url: server.url }]);
  await page.evaluate(() => {
    for (const storage of [localStorage, sessionStorage]) storage.setItem("left", "over");
  });
  await page.setViewportSize({ width: 500, height: 500 });
  await page.emulateMedia({ colorScheme: "dark" });
  await context.newPage();
  for (const target of [page, context]) {
    await target.addInitScript(() => Object.assign(window, { scripted: true }));
    await target.route("**", (route) => route.abort());
  }
  const heard = [];
  for (const source of [page, context]) source.on("request", (request) => heard.push(request));
  await tabs.giveBack(tab);

  expect(await tabs.take(options)).toBe(tab);
  await page.goto("/healthz");
  expect(await stateOf(page)).toEqual(atFirst);
  expect([heard.length, context.pages().length]).toEqual([0, 1]);
  await tabs.giveBack(tab);

  for (const change of [
    ({ page }) => page.clock.install(),
    ({ page }) => page.routeWebSocket("**", (socket) => socket.close()),
    ({ context }) => context.setOffline(true),
  ]) {
    const changed = await tabs.take(options);
    await change(changed);
    await tabs.giveBack(changed);
    expect(changed.page.isClosed()).toBe(true);
  }
});
