import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rowsMentioning } from "../apps/server/src/testing/accounts";
import { violationsInBothLooks, violationsOn } from "./support/axe";
import { press } from "./support/fingers";
import { button, clickMove, expect, faceBot, headline, PHONE, test } from "./support/site";

const USERNAME = "Hypatia_415";
const nameButton = (page) => page.getByRole("button", { name: /^Change your name/ });
const field = (page, label) => page.getByLabel(label, { exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Wins a match of one move against the bot. */
async function winAsGuest(visit, setup, options) {
  const page = await faceBot(visit, setup, options);
  await clickMove(page, "1:0");
  await expect(headline(page)).toHaveText("You won");
  return page;
}

async function expectHistory(page, wins) {
  await expect(page.getByRole("row", { name: /^Nim/ })).toHaveText(`Nim${wins}00`);
}

async function takeRecoveryCode(page) {
  const code = await page.locator("code").textContent();
  await press(button(page, "I have saved it"));
  return code;
}

test("a guest signs up, signs in on a second device, recovers on a third, and leaves no trace", async ({
  visit,
  server,
}) => {
  // Plain HTTP under a name that is not localhost, as on a classroom's network.
  const baseURL = server.url.replace("127.0.0.1", "classroom.test");
  const laptop = await winAsGuest(visit, "nim 2", {
    baseURL,
    prepare: (page) =>
      page.addInitScript(() => {
        if (location.pathname.startsWith("/play"))
          localStorage.setItem("lastmove.lessons", '["fourteen-stones","level-them"]');
      }),
  });
  await laptop.goto("/me");
  await press(link(laptop, "Create an account"));
  await laptop.getByRole("radio", { name: "Bring them" }).check();
  await field(laptop, "Username").pressSequentially("Admin");
  await field(laptop, "Choose a password").pressSequentially("three odd words\n");
  await expect(laptop.locator("form").getByRole("alert")).toBeVisible();
  expect(await violationsOn(laptop)).toEqual([]);
  await expect(field(laptop, "Choose a password")).toHaveAttribute("autocomplete", "new-password");
  await field(laptop, "Username").fill(USERNAME);
  await button(laptop, "Create my account").dblclick();
  await expect(laptop.locator("code")).toBeVisible();
  expect(await violationsOn(laptop)).toEqual([]);
  const code = await takeRecoveryCode(laptop);
  await expect(nameButton(laptop)).toContainText(USERNAME);
  await expect(button(laptop, "Play someone")).toBeInViewport();

  const phone = await winAsGuest(visit, "nim 3", { baseURL });
  await phone.setViewportSize(PHONE.viewport);
  const whoIs = (page) => page.evaluate(async () => (await (await fetch("/api/me")).json()).player);
  const ids = [(await whoIs(laptop)).id, (await whoIs(phone)).id];
  await phone.goto("/account");
  await expect(field(phone, "Password")).toHaveAttribute("autocomplete", "current-password");
  await field(phone, "Username").fill(`${USERNAME.toLowerCase()} `);
  // As a password manager may: with no event.
  await field(phone, "Password").evaluate((input) => {
    input.value = "three odd words";
  });
  await press(button(phone, "Sign in"));
  await expect(phone.getByText(/^First choose whether to bring/)).toBeVisible();
  await phone.getByRole("radio", { name: "Bring them" }).check();
  await press(button(phone, "Sign in"));
  await expectHistory(phone, 2);
  await phone.goto("/learn");
  await expect(phone.getByText("2 of 31 lessons finished")).toBeVisible();
  await expect(button(laptop, "Sign it out")).toBeVisible();

  const library = await visit("/account", { baseURL, colorScheme: "dark" });
  await press(button(library, "I forgot my password"));
  await field(library, "Username").fill(USERNAME);
  await field(library, "Recovery code").fill(code.toLowerCase());
  await field(library, "New password").fill("four new words");
  await press(button(library, "Set the password and sign in"));
  expect(await takeRecoveryCode(library)).not.toBe(code);
  for (const page of [laptop, phone]) await expect(nameButton(page)).toContainText("Guest");
  await expect(button(laptop, "Sign in")).toBeVisible();
  await expect(phone.getByText("2 of 31 lessons finished")).toHaveCount(0);

  await press(button(library, "Change password"));
  await field(library, "Your password").fill("four new words");
  await field(library, "New password").fill("five more words");
  expect(await violationsOn(library)).toEqual([]);
  await press(button(library, "Change it"));
  await expect(library.getByText(/^Your password is changed/)).toBeVisible();
  expect(await violationsInBothLooks(library)).toEqual([]);

  const download = library.waitForEvent("download");
  await press(link(library, "Download my data"));
  const data = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(data).toMatchObject({ player: { username: USERNAME }, matches: [{}, {}] });
  expect(JSON.stringify(data)).toContain("level-them");

  const traces = () =>
    rowsMentioning({ file: join(server.folder, "lastmove.sqlite") }, [USERNAME, ...ids]);
  expect(await traces()).not.toEqual([]);
  await press(button(library, "Delete my account"));
  await field(library, "Your password").fill("five more words");
  await press(button(library, "Delete for good"));
  await expect(library.getByText("Your account and its data are deleted.")).toBeVisible();
  expect(await traces()).toEqual([]);
});
