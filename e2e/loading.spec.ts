import { intercepting } from "./support/frames";
import { button, clickMove, expect, faceBot, test } from "./support/site";

async function openClass(visit, options) {
  const page = await visit("/class", options);
  await button(page, "Open a class").click();
  await page.waitForURL(/\/c\//);
  return { page, id: page.url().split("/").at(-1) };
}

test("a script that does not arrive is reported, and comes with Try again", async ({ visit }) => {
  const page = await faceBot(visit, "nim 1");
  await page.route("**/*.js", (route) => route.abort());
  const name = page.getByRole("button", { name: /^Change your name/ });
  await name.click();
  await expect(page.getByText("Part of this page did not load")).toBeVisible();
  await name.click();

  await clickMove(page, "1:0");
  // The buttons after a match and the review are two scripts, and one press retries both.
  await expect(button(page, "Try again")).toHaveCount(2);
  await page.unrouteAll();
  await button(page, "Try again").first().click();
  await expect(button(page, "Export")).toBeVisible();
  await expect(page.getByText("the start decided this match")).toBeVisible();
  await expect(page.getByText(/did not load|could not be run/)).toHaveCount(0);
});

test("the lobby and a class say why the server refuses them, and load once it stops", async ({
  visit,
}) => {
  let isRefusing = true;
  const refusal = { ok: false, error: { code: "rate-limited", message: "Slow down." } };
  const { page } = await openClass(
    visit,
    intercepting({
      fromPage(frame, { link, server }) {
        const [, ack] = /^42(\d+)\["(?:lobby:watch|class:view)"/.exec(frame) ?? [];
        if (ack && isRefusing) link.send(`43${ack}${JSON.stringify([refusal])}`);
        else server.send(frame);
      },
    }),
  );
  await expect(page.getByText("Slow down.")).toBeVisible();
  isRefusing = false;
  await expect(page.getByRole("heading", { name: "Your class" })).toBeVisible();

  isRefusing = true;
  await page.getByRole("link", { name: "Compete" }).click();
  await expect(page.getByText("This could not be loaded. Slow down.")).toBeVisible();
  isRefusing = false;
  await expect(page.getByText("Slow down.")).toBeHidden();
});

test("a teacher's page keeps up when changes come faster than answers", async ({
  visit,
  program,
}) => {
  let toPage = null;
  const { page, id } = await openClass(
    visit,
    intercepting({
      fromPage(frame, { link, server }) {
        toPage = link;
        setTimeout(() => server.send(frame), frame.includes('"class:view"') ? 1_500 : 0);
      },
    }),
  );
  await expect(page.getByText("0 pupils in")).toBeVisible();
  const changes = setInterval(() => toPage.send(`42["class:changed",{"id":"${id}"}]`), 300);
  try {
    await (await program()).must("class:join", { id, name: "Ada" });
    await expect(page.getByText("1 pupil in")).toBeVisible();
  } finally {
    clearInterval(changes);
  }
});

test("a browser that becomes another player shows nothing of the last one's", async ({
  visit,
  program,
}) => {
  const { page } = await openClass(visit);
  await expect(page.getByRole("heading", { name: "Your class" })).toBeVisible();
  const list = await page.context().newPage();
  await list.goto("/class");
  await expect(list.getByRole("heading", { name: "Your classes" })).toBeVisible();
  // The new player's list never arrives, so only the change of player can remove the old one.
  await list.route("/api/me/classes", (route) => route.abort());

  const { body } = await (await program()).http("/api/me/transfers", "POST", {});
  const me = await page.context().newPage();
  await me.goto(`/me#${body.code}`);
  await button(me, "Yes, it is me").click();
  await expect(list.getByText("Your classes")).toHaveCount(0);
  await expect(page.getByRole("heading", { name: "You are not in this class" })).toBeVisible();
});

test("whoever passes through two lobby pages on a slow link ends up unsubscribed", async ({
  visit,
}) => {
  const asked = [];
  let answers = Promise.resolve();
  const page = await visit(
    "/",
    intercepting({
      fromServer: (frame, { link }) => answers.then(() => link.send(frame)),
      fromPage(frame, { server }) {
        if (frame.includes("lobby:watch")) asked.push(frame.includes('"on":true'));
        server.send(frame);
      },
    }),
  );
  await expect.poll(() => asked).toContain(true);

  let release = () => {};
  answers = new Promise((resolve) => {
    release = resolve;
  });
  for (const name of ["Watch", "Learn"]) {
    await page.getByRole("banner").getByRole("link", { name, exact: true }).click();
    await expect(page).toHaveTitle(new RegExp(name));
  }
  release();
  await expect.poll(() => asked.slice(asked.indexOf(false))).toEqual([false, true, false]);
});
