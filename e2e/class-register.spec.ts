import { violationsOn } from "./support/axe";
import {
  cardsShown,
  chooseMerge,
  classTab,
  enrol,
  handOver,
  isIn,
  joinByCode,
  openTab,
  printCards,
  signInByCard,
} from "./support/class-register";
import { button, expect, PHONE, test } from "./support/site";

/** A class with these pupils, opened on its teacher's `tab`. */
async function classOf(names, { visit, program }, tab = "pupils") {
  const host = await program();
  const { id } = await host.must("class:open", {});
  const { pupils } = await host.must("class:enrol", { id, names });
  const { code } = (await host.must("class:view", { id })).view;
  return { host, id, code, pupils, teacher: await visit(`/c/${id}?tab=${tab}`, { as: host }) };
}

test("a spreadsheet's file is checked, corrected and enrolled, and its cards print ten to a sheet", async ({
  visit,
}) => {
  const teacher = await visit("/class");
  await button(teacher, "Open a class").click();
  await enrol(teacher, "Zoë");
  await button(teacher, "Add pupils").click();
  const open = (name, text) =>
    teacher
      .getByLabel("Or open a file")
      .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  const refusal = teacher.getByRole("dialog").getByRole("alert");
  await open("none.csv", "");
  await expect(refusal).toHaveText("none.csv: This file is empty.");
  await open("7B.xlsx", "PK\x03\x04\x14\0\0\0");
  await expect(refusal).toContainText("Save it as CSV");

  const others = [..."ABCDEFGHIJKLMNOPQRS"].map((letter) => `${letter}ell;${letter}o;7B`);
  await open("7B.csv", ["Surname;First name;Form", "Müller;Zoë;7B", ...others].join("\r\n"));
  const read = teacher.getByRole("region", { name: "What was read" }).getByRole("listitem");
  await expect(read.first()).toHaveText("Zoë Müller");
  expect.soft(await violationsOn(teacher)).toEqual([]);
  await teacher.keyboard.press("Escape");
  await button(teacher, "Add pupils").click();
  await teacher.getByRole("checkbox", { name: "Surname" }).uncheck();
  await expect(read.first()).toHaveText("Zoë");
  await button(teacher, "Add 20 pupils").click();
  await expect(teacher.getByText(/^Added 19 pupils\. In the class already.*Zoë\.$/)).toBeVisible();

  const cards = await printCards(teacher);
  expect(new Set(Object.values(cards)).size).toBe(20);
  for (const format of ["A4", "Letter"]) {
    const sheets = (await teacher.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
    expect(sheets, format).toHaveLength(2);
  }
  await teacher.goBack();
  await expect(teacher.getByRole("table", { name: "20 pupils" })).toBeVisible();
  await teacher.goForward();
  await expect(teacher.locator("[data-card]")).toHaveCount(0);
});

test("one tablet passes between pupils, by QR code and by typing", async ({ visit, program }) => {
  const { host, teacher, id, pupils } = await classOf(["Ada", "Bo"], { visit, program });
  const [ada, bo] = pupils;
  const tablet = await visit("/card", PHONE);
  await tablet.goto(`/card#${ada.card}.${ada.id}`);
  await isIn(tablet, "Ada");
  await tablet.evaluate(() => localStorage.setItem("lastmove.together-names", '["Ada","Cy"]'));
  await handOver(tablet, "Ada");
  expect(await tablet.evaluate(() => JSON.stringify(localStorage))).not.toContain("Ada");
  await tablet.goBack();
  expect(tablet.url()).not.toContain("#");

  await tablet.goto("/class");
  await tablet.getByLabel("Class code").fill([...bo.card.toLowerCase()].join(" "));
  await button(tablet, "Join").tap();
  await isIn(tablet, "Bo");
  await expect(button(tablet, "Signed in: Bo")).toBeVisible();

  await tablet.goto("/account");
  await expect(tablet.getByText("ask your teacher to remove you")).toBeVisible();
  await expect(button(tablet, "Delete my identity")).toHaveCount(0);
  await button(tablet, "Signed in: Bo").tap();
  await expect(tablet.getByRole("dialog")).toContainText("Your teacher sets your name");
  expect.soft(await violationsOn(tablet)).toEqual([]);
  await tablet.goto("/");
  await tablet.getByRole("button", { name: /^Play someone/ }).tap();
  await expect(tablet.getByRole("main").getByRole("alert")).toContainText("teacher");

  const { assignment } = await host.must("class:assign", {
    id,
    title: "Week 1",
    setups: ["nim 1 2"],
  });
  await (await program(bo)).must("class:attempt", { id, assignment, index: 0, first: "me" });
  await openTab(teacher, "Homework");
  await teacher.getByRole("link", { name: "Week 1" }).click();
  await expect(teacher.getByRole("row", { name: /^Bo/ })).toContainText("On try 1");
  await tablet.goto(`/c/${id}?tab=homework`);
  await expect(tablet.getByRole("link", { name: "Task 1, on try 1" })).toBeVisible();
  await expect(classTab(tablet, "Homework")).toHaveText("Homework1 to do");
  await host.must("class:ask", { id, setup: "nim 3 4" });
  await tablet.getByRole("link", { name: /^Your teacher has asked a question/ }).tap();
  await expect(classTab(tablet, "Live")).toHaveAttribute("aria-current", "page");
});

test("a teacher with no account is warned before a card signs them out", async ({
  visit,
  program,
}) => {
  const { teacher, id, pupils } = await classOf(["Ada"], { visit, program });
  await teacher.goto(`/card#${pupils[0].card}`);
  await expect(teacher.getByRole("dialog")).toContainText("This device teaches the class");
  expect(teacher.url()).not.toContain("#");
  await button(teacher, "Not here").click();
  await teacher.goto(`/c/${id}`);
  await expect(classTab(teacher, "Settings")).toBeVisible();
});

test("a pupil who joined twice is merged, and a replaced card signs its devices out", async ({
  visit,
  program,
}) => {
  const { teacher, code, pupils } = await classOf(["Ada"], { visit, program });
  const phone = await visit("/class", PHONE);
  await joinByCode(phone, code, "Ada");
  await isIn(phone, "Ada 2");
  await button(phone, "Not Ada 2?").tap();
  await expect(phone.getByRole("dialog")).toContainText("will lose their place");
  expect.soft(await violationsOn(phone)).toEqual([]);
  await button(phone, "Stay signed in").tap();

  await chooseMerge(teacher, "Ada 2", "Ada");
  expect.soft(await violationsOn(teacher)).toEqual([]);
  await button(teacher, "Merge for good").click();
  await expect(teacher.getByRole("table", { name: "1 pupil" })).toBeVisible();

  const tablet = await visit("/card");
  await signInByCard(tablet, pupils[0].card);
  await isIn(tablet, "Ada");
  for (const name of ["Has a card: Ada", "Replace…"]) await button(teacher, name).click();
  await expect(teacher.getByRole("dialog")).toContainText(
    "by the class code as Ada loses the place",
  );
  await button(teacher, "Replace and show it").click();
  const { Ada: newCard } = await cardsShown(teacher);
  await expect(button(tablet, "Not Ada?")).toHaveCount(0);
  await tablet.goto("/card");
  await tablet.getByLabel("Card code").fill(pupils[0].card);
  await button(tablet, "Go to my class").click();
  await expect(tablet.getByRole("main").getByRole("alert")).toContainText(/card/i);
  await signInByCard(tablet, newCard);
  await isIn(tablet, "Ada");
});

test("merging says which card goes on working, and that one does", async ({ visit, program }) => {
  const { teacher, id, pupils } = await classOf(["Ada", "Ada B"], { visit, program });
  const [kept, extra] = pupils;
  const cy = await program();
  await cy.must("class:join", { id, name: "Cy" });
  const dialog = teacher.getByRole("dialog");
  await chooseMerge(teacher, "Ada B", "Ada");
  await expect(dialog).toContainText(
    "The card of Ada still works. The card of Ada B stops working.",
  );
  await button(teacher, "Merge for good").click();
  await chooseMerge(teacher, "Ada", "Cy");
  await expect(dialog).toContainText("The card of Ada will sign in as Cy.");
  await button(teacher, "Merge for good").click();
  await expect(teacher.getByRole("table", { name: "1 pupil" })).toBeVisible();

  expect((await cy.http("/api/cards", "POST", { card: extra.card })).status).toBe(404);
  const holder = await program(kept);
  expect((await holder.must("class:view", { id })).view.name).toBe("Cy");
});

test("a pupil who joined by code is given a card, and moves between their two devices", async ({
  visit,
  program,
}) => {
  const { teacher, code } = await classOf(["Ada"], { visit, program });
  const phone = await visit("/class", PHONE);
  await joinByCode(phone, code, "Bo");
  for (const name of ["Give a card: Bo", "Make and show the card"])
    await button(teacher, name).click();
  const tablet = await visit("/card");
  await signInByCard(tablet, (await cardsShown(teacher)).Bo);
  await isIn(tablet, "Bo");
  await button(phone, "Continue here").tap();
  await isIn(phone, "Bo");
  await expect(button(tablet, "Continue here")).toBeVisible();
  expect.soft(await violationsOn(tablet)).toEqual([]);
});

test("a colleague signs up in another tab, accepts, sees the settings, and is removed", async ({
  visit,
  program,
}) => {
  const { teacher } = await classOf(["Ada"], { visit, program }, "settings");
  await teacher.getByLabel("Title").pressSequentially("Year 7 circle");
  await teacher.getByLabel("Time zone").selectOption("Pacific/Auckland");
  await button(teacher, "Save").click();
  await expect(button(teacher, "Saved")).toBeVisible();
  const strangers = (page) => page.getByRole("checkbox", { name: /may play strangers/ });
  await strangers(teacher).click();
  for (const name of ["Add a colleague", "Show a new link"]) await button(teacher, name).click();
  const colleague = await visit(await teacher.getByLabel("Invitation link").inputValue());
  expect.soft(await violationsOn(teacher)).toEqual([]);
  await button(teacher, "Close").click();
  await colleague.getByRole("link", { name: "Sign in or create an account" }).waitFor();
  expect.soft(await violationsOn(colleague)).toEqual([]);

  const [account] = await Promise.all([
    colleague.context().waitForEvent("page"),
    colleague.getByRole("link", { name: "Sign in or create an account" }).click(),
  ]);
  await account.getByRole("radio", { name: "I am new" }).check();
  await account.getByLabel("Username").fill("ms_noether");
  await account.getByLabel("Choose a password").fill("rings and ideals 1921");
  await button(account, "Create my account").click();
  await button(colleague, "Teach this class").click();
  await account.close();
  await openTab(colleague, "Settings");
  await expect(colleague.getByLabel("Time zone")).toHaveValue("Pacific/Auckland");
  await expect(strangers(colleague)).toBeChecked();
  await colleague.goto("/class");
  await colleague.getByRole("link", { name: "Back to Year 7 circle, as its teacher" }).click();
  await expect(classTab(colleague, "Live")).toBeVisible();

  for (const name of ["Remove ms_noether", "Remove them"]) await button(teacher, name).click();
  await expect(colleague.getByText("You are not in this class")).toBeVisible();
});
