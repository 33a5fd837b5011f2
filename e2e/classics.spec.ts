import { button, expect, faceProgram, movesListed, PHONE, target, test } from "./support/site";

test("two stones are knocked out of a row by keyboard", async ({ visit, program }) => {
  const { page } = await faceProgram(visit, program, "kayles 7");
  await button(page, "Row 1, stone 1").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(movesListed(page)).toHaveText([/Take 2 from the 7, leaving 2 and 3/]);
});

test("a finger takes from both heaps, and must confirm", async ({ visit, program }) => {
  const { page } = await faceProgram(visit, program, "wythoff 9 13", PHONE);
  await button(page, "Take from both heaps").tap();
  await target(page, "1:6,2:10").tap();
  await expect(movesListed(page)).toHaveCount(0);
  await button(page, "Confirm").tap();
  await expect(movesListed(page)).toHaveText([/Take 3 from both heaps/]);
});
