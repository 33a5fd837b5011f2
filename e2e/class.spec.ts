import { readFileSync } from "node:fs";
import { openTab } from "./support/class-register";
import { board, button, expect, headline, PHONE, target, test } from "./support/site";

test("over plain HTTP, a teacher takes three phones through a lesson to the CSV", async ({
  visit,
  server,
}) => {
  test.slow();
  const baseURL = `http://classroom.test:${server.port}`;
  const origins = new Set();
  const prepare = (page) =>
    page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  const teacher = await visit("/class", { baseURL, prepare });
  await button(teacher, "Open a class").click();
  const code = await teacher.locator("[data-code]").textContent();

  const pupils = [];
  for (const name of ["Zoë", "=1+1", ""]) {
    const pupil = await visit("/class", { baseURL, prepare, ...PHONE });
    await pupil.getByLabel("Class code").fill(code.toLowerCase());
    await pupil.getByLabel("Nickname").fill(name);
    await button(pupil, "Join").tap();
    await expect(pupil.getByRole("heading", { name: /You are in/ })).toBeVisible();
    pupils.push(pupil);
  }
  await expect(teacher.getByText("3 pupils in")).toBeVisible();
  await button(teacher, "Choose an activity").click();
  await button(teacher, "Start on every phone").click();

  // Fourteen stones: Zoë leaves multiples of 3, and the others take 1 each time.
  async function play(pupil, knows) {
    await button(pupil, "I do").tap();
    for (;;) {
      await expect(headline(pupil)).toHaveText(/Your move|You won|You lost/);
      if ((await headline(pupil).textContent()) !== "Your move") return;
      const label = await board(pupil).getAttribute("aria-label");
      const stones = Number(/\d+/.exec(label)[0]);
      await target(pupil, `1:${stones - (knows ? stones % 3 : 1)}`).tap();
      await button(pupil, "Confirm").tap();
      await expect(board(pupil)).not.toHaveAttribute("aria-label", label);
    }
  }
  await Promise.all(pupils.map((pupil, at) => play(pupil, at === 0)));
  await expect(teacher.getByRole("row", { name: /Zoë.*5 of 5 1 of 1/ })).toBeVisible();
  await expect(teacher.getByText("2 pupils could have won from here")).toBeVisible();

  const [, puzzled] = pupils;
  await puzzled.reload();
  await expect(headline(puzzled)).toHaveText("You lost");
  await puzzled.goto("/class");
  const wayBack = puzzled.getByRole("link", { name: /^Back to/ });
  await expect(wayBack).toBeInViewport({ ratio: 1 });
  await wayBack.tap();
  await expect(headline(puzzled)).toHaveText("You lost");
  await expect(puzzled.getByText(/^Review$|revealed hints/)).toHaveCount(0);
  await teacher.getByRole("checkbox", { name: "Reveal hints" }).click();
  await expect(puzzled.getByText(/^Review$|revealed hints/)).toHaveCount(2);
  await teacher.getByRole("checkbox", { name: "Pause all" }).click();
  await expect(puzzled.getByRole("heading", { name: "Paused" })).toBeVisible();

  await teacher.getByRole("checkbox", { name: "Hide names" }).click();
  await teacher
    .getByRole("button", { name: /^Pupil \d v .*Perfect bot/ })
    .first()
    .click();
  await button(teacher, "First position").click();
  await expect(teacher.getByRole("dialog").getByRole("img", { name: "Stones: 14." })).toBeVisible();
  await expect(teacher.getByText("Zoë")).toHaveCount(0);
  await button(teacher, "Close").click();

  await openTab(teacher, "Settings");
  await button(teacher, "Private link").click();
  await button(teacher, "Show a new link").click();
  const laptop = await visit(
    await teacher.getByRole("textbox", { name: "Private link" }).inputValue(),
    { prepare },
  );
  await openTab(laptop, "Progress");
  const [download] = await Promise.all([
    laptop.waitForEvent("download"),
    laptop.getByRole("link", { name: "totals as CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(
    "\r\nZoë,1,1,5,5\r\n'=1+1,1,0,1,0\r\n",
  );
  expect([...origins]).toEqual([baseURL]);
});
