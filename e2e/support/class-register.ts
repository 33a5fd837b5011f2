import { generate } from "lean-qr/nano";
import { button, expect } from "./site";

export const classTab = (page, name) =>
  page
    .getByRole("navigation", { name: "This class" })
    .getByRole("link", { name: new RegExp(`^${name}`) });

export const openTab = (page, name) => classTab(page, name).click();

/** Pastes a register, and enrols the names as they were read. */
export async function enrol(teacher, register) {
  await openTab(teacher, "Pupils");
  await button(teacher, "Add pupils").click();
  await teacher.getByRole("textbox", { name: "Names" }).fill(register);
  await teacher.getByRole("button", { name: /^Add \d+ pupils?$/ }).click();
  await expect(teacher.getByRole("dialog")).toHaveCount(0);
}

/** The codes of the cards that are on the screen, as printed, by their pupils' names. */
export async function cardsShown(teacher) {
  const cards = teacher.getByRole("list", { name: "Cards" }).getByRole("listitem");
  await cards.first().waitFor();
  const names = await cards.getByRole("heading").allTextContents();
  const codes = await cards.locator("[data-card]").allTextContents();
  return Object.fromEntries(names.map((name, at) => [name, codes[at]]));
}

/** Shows the whole class's cards, and leaves them on the screen. */
export async function printCards(teacher) {
  await openTab(teacher, "Pupils");
  for (const name of ["Print cards", "Show the cards"]) await button(teacher, name).click();
  return cardsShown(teacher);
}

/** Types a card on a device where nobody would lose by it, and waits for the class's address. */
export async function signInByCard(page, code) {
  if (new URL(page.url()).pathname !== "/card") await page.goto("/card");
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  await page.getByLabel("Card code").fill(code);
  await button(page, "Go to my class").click();
  await page.waitForURL(/\/c\//);
}

/** Presses "Not Ada?", and signs her out. */
export async function handOver(page, name) {
  for (const label of [`Not ${name}?`, "Sign out"]) await button(page, label).click();
  await page.waitForURL(/\/(card|class)$/);
}

/** Checks, square by square, that a card's QR code is that of this address. */
export async function expectQrCode(card, address) {
  const path = card.getByRole("img", { name: /^QR code/ }).locator("path");
  await expect(path).toHaveAttribute("d", /^M/);
  const drawn = [...(await path.getAttribute("d")).matchAll(/M(\d+) (\d+)/g)];
  // The corner is always dark, so the first square gives the border's width.
  const [, left, top] = drawn[0];
  const { size, get } = generate(address);
  const squares = Array.from({ length: size ** 2 }, (_, at) => [at % size, Math.floor(at / size)]);
  expect(drawn.map(([, x, y]) => [x - left, y - top])).toEqual(
    squares.filter(([x, y]) => get(x, y)),
  );
}

export const isIn = (page, name) =>
  expect(page.getByRole("heading", { name: `You are in, ${name}`, exact: true })).toBeVisible();

export async function joinByCode(page, code, nickname) {
  await page.getByLabel("Class code").fill(code);
  await page.getByLabel("Nickname").fill(nickname);
  await button(page, "Join").tap();
}

/** Fills in the dialog that merges two pupils, and leaves it open. */
export async function chooseMerge(teacher, extra, kept) {
  await button(teacher, "Merge two pupils").click();
  await teacher.getByLabel("The extra name").selectOption({ label: extra });
  await teacher.getByLabel("The name to keep").selectOption({ label: kept });
}
