import { openTab } from "./support/class-register";
import { retype, tapOn } from "./support/fingers";
import { board, button, expect, PHONE, setupPath, test } from "./support/site";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function chooseFromMore(page, name) {
  const menu = page.getByRole("navigation");
  await button(menu, "More").click();
  await menu.getByRole("link", { name }).click();
}

test("a number keeps its field when it is too large to draw", async ({ visit }) => {
  const page = await visit("/play/kayles");
  await retype(field(page, "Row 1"), "4000");
  await expect(field(page, "Row 1")).toHaveValue("4000");
  await expect(field(page, "Setup line")).toHaveValue("kayles 4000");
});

test("a number is stored as typed while an option is wrong", async ({ visit }) => {
  const page = await visit("/play/subtraction");
  await retype(page.getByRole("textbox", { name: /as a list/ }), "1,x");
  await retype(field(page, "Heap 1"), "35");
  await expect(field(page, "Setup line")).toHaveValue("subtraction 35 take=1,x");

  const analysis = await visit("/analysis?setup=subtraction+21+take%3D1-3&moves=1:20");
  await button(analysis, "Edit position").click();
  await retype(analysis.getByRole("textbox", { name: /as a list/ }), "x1");
  await retype(field(analysis, "Heap 1"), "35");
  await expect(field(analysis, "Setup")).toHaveValue("subtraction 35 take=x1");
});

test("a control does not write over a setup line with a typo, and says why", async ({ visit }) => {
  const page = await visit("/play/nim", PHONE);
  await retype(field(page, "Setup line"), "nim 12 34 5o 78");
  await tapOn(button(page, "Heap 1: more"));
  await expect(field(page, "Setup line")).toHaveValue("nim 12 34 5o 78");
  await button(page, "Discard what I typed").tap();
  await button(page, "Heap 1: more").tap();
  await expect(field(page, "Setup line")).toHaveValue("nim 13 34 5");
});

test("a refusal goes with its cause", async ({ visit }) => {
  const page = await visit(setupPath("cram 7x7"));
  await button(page, "Play the bot").click();
  const refusal = page.getByText(/no mirror settles this board/);
  await expect(refusal).toBeVisible();
  await button(page, "Rows: less").click();
  await expect(refusal).toHaveCount(0);
});

test("Back keeps the clock, and its fields stay when they pass through a preset", async ({
  visit,
}) => {
  const page = await visit("/play/nim");
  await page.getByRole("radio", { name: "Other" }).check();
  await retype(field(page, "Seconds added per move"), "0");
  await button(page, "Invite a friend").click();
  await page.waitForURL(/\/m\//);
  await page.goBack();
  await expect(field(page, "Seconds each")).toHaveValue("30");
  await retype(field(page, "Seconds each"), "600");
  await expect(field(page, "Seconds each")).toHaveValue("600");
});

test("the menu's link to the open page starts it afresh, and Back undoes that", async ({
  visit,
}) => {
  const page = await visit("/analysis");
  await retype(field(page, "Setup"), "nim 7 8");
  await chooseFromMore(page, "Analysis");
  await expect(board(page)).toHaveAccessibleName("Board. Stones: 3, 4 and 5.");
  await page.goBack();
  await expect(board(page)).toHaveAccessibleName("Board. Stones: 7 and 8.");

  await page.goto("/lab?guess=n+%3D%3D+1");
  await expect(field(page, "Your guess")).toHaveValue("n == 1");
  await chooseFromMore(page, "Lab");
  await expect(field(page, "Your guess")).toHaveValue("");
  await page.goBack();
  await expect(field(page, "Your guess")).toHaveValue("n == 1");
});

test("an open tab follows a class's links, which differ only after the #", async ({ visit }) => {
  const teacher = await visit("/class");
  await button(teacher, "Open a class").click();
  await openTab(teacher, "Settings");
  await button(teacher, "Private link").click();
  await button(teacher, "Show a new link").click();
  const link = await field(teacher, "Private link").inputValue();
  const room = new URL(link).pathname;

  const pupil = await visit("/class", PHONE);
  await pupil.goto(`/class#${room.split("/").at(-1)}`);
  await expect(pupil.getByLabel("Class code")).toHaveCount(0);
  await button(pupil, "Join").tap();
  await expect(pupil.getByRole("heading", { name: /You are in/ })).toBeVisible();

  const laptop = await visit(room);
  await expect(laptop.getByText("You are not in this class")).toBeVisible();
  await laptop.goto(link);
  await expect(laptop.getByText("1 pupil in")).toBeVisible();
  expect(laptop.url()).not.toContain("#");
});

test("a nickname typed on a device that is already in the class is taken", async ({ visit }) => {
  const teacher = await visit("/class");
  await button(teacher, "Open a class").click();
  const code = await teacher.locator("[data-code]").textContent();
  const pupil = await visit("/class", PHONE);
  for (const name of ["Ada", "Bo"]) {
    await pupil.goto("/class");
    await button(pupil, "Open a class").waitFor();
    await pupil.getByLabel("Class code").pressSequentially(code);
    await pupil.getByLabel("Nickname").pressSequentially(name);
    await button(pupil, "Join").tap();
    await expect(teacher.getByRole("row", { name: new RegExp(name) })).toBeVisible();
    await pupil.waitForURL(/\/c\//);
  }
});

test("a pupil whom the teacher has named is told why their nickname is not taken", async ({
  visit,
  program,
}) => {
  const teacher = await program();
  const { id } = await teacher.must("class:open", {});
  const pupil = await visit(`/class#${id}`, PHONE);
  await button(pupil, "Join").tap();
  await pupil.waitForURL(/\/c\//);
  const [joined] = (await teacher.must("class:view", { id })).view.pupils;
  await teacher.must("class:pupil", { id, pupil: joined.id, name: "Ada" });

  await pupil.goto(`/class#${id}`);
  await pupil.getByText("Your classes").waitFor();
  await pupil.getByLabel("Nickname").pressSequentially("Bo");
  await button(pupil, "Join").tap();
  await expect(pupil.getByText("Your teacher has named you Ada.")).toBeVisible();
  await expect(pupil.getByLabel("Nickname")).toHaveValue("Bo");
});

test("on a phone, a refusal does not cover the field that is being typed in", async ({ visit }) => {
  const page = await visit("/play/subtraction", PHONE);
  const list = page.getByRole("textbox", { name: /take/i });
  await list.evaluate((input) => input.scrollIntoView({ block: "end" }));
  await retype(list, "2-x");
  await expect(page.getByText(/is not a whole number/)).toBeVisible();
  const isOnTop = (input) => {
    const { x, bottom } = input.getBoundingClientRect();
    return document.elementFromPoint(x + 20, bottom - 4) === input;
  };
  await expect.poll(() => list.evaluate(isOnTop)).toBe(true);
});
