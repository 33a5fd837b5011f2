import {
  board,
  button,
  expect,
  faceBot,
  faceProgram,
  headline,
  movesListed,
  PHONE,
  target,
  test,
} from "./support/site";

test("on a phone the board needs no scrolling, a tap previews, and only a second plays", async ({
  visit,
  program,
}) => {
  const { page, host, id } = await faceProgram(visit, program, "nim 3 4 5", PHONE);
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Report or block")).toBeInViewport({ ratio: 1 });
  await expect(board(page).locator("text")).toHaveCount(0);
  await target(page, "3:1").tap();
  await target(page, "2:1").tap();
  await expect(page.getByText("Take 3 from heap 2, leaving 1")).toBeVisible();
  await expect(button(page, "Confirm")).toBeInViewport({ ratio: 1 });
  expect((await host.http(`/api/matches/${id}`)).body.moves).toEqual([]);
  await target(page, "2:1").tap();
  await expect(movesListed(page)).toHaveText([/Take 3 from heap 2/]);
});

test("take-away labels its moves, and one that has the focus still needs two taps", async ({
  visit,
  program,
}) => {
  const { page } = await faceProgram(visit, program, "subtraction 10 take=1,3,4", PHONE);
  await expect(board(page).locator("text")).toHaveText(["−4", "−3", "−1"]);
  await target(page, "1:6").press("ArrowRight");
  await expect(page.getByText("Take 3, leaving 7")).toBeVisible();
  await target(page, "1:7").tap();
  await button(page, "Confirm").tap();
  await expect(movesListed(page)).toHaveText([/Take 3/]);
});

test("taps pick stones in several heaps, and only the board's one button takes them", async ({
  visit,
  program,
}) => {
  const { page } = await faceProgram(visit, program, "moore 2 3 4 5", PHONE);
  const picked = board(page).getByRole("button", { pressed: true });
  // A third heap lets go of the first, and a second tap lets go of its own.
  for (const part of ["1:0", "4:2", "2:1", "2:1"]) await target(page, part).tap();
  await expect(picked).toHaveAccessibleName("Take 3 from heap 4");
  await page.keyboard.press("Escape");
  await expect(picked).toHaveCount(0);
  for (const part of ["4:2", "3:3"]) await target(page, part).tap();
  await expect(button(page, "Confirm")).toHaveCount(0);
  await expect(movesListed(page)).toHaveCount(0);
  await page.getByRole("button", { name: /^Take these/ }).tap();
  await expect(movesListed(page)).toHaveText([/Take 1 from heap 3 and 3 from heap 4/]);
});

test("what is taken from several large heaps is what their fields show", async ({
  visit,
  program,
}) => {
  const { page } = await faceProgram(visit, program, "moore 100 200 300 400 500 600", PHONE);
  const field = (heap) => page.getByRole("textbox", { name: `Amount for Heap ${heap}` });
  const take = page.getByRole("button", { name: /^Take these/ });
  for (const heap of [1, 2, 3]) await field(heap).fill("30");
  await expect(field(1)).toHaveValue("0");
  await field(2).fill("201");
  await expect(take).toHaveCount(0);
  await field(2).fill("40");
  await button(page, "Amount for Heap 3: more").tap();
  await expect(take).toBeInViewport({ ratio: 0.95 });
  await take.tap();
  await expect(board(page)).toHaveAccessibleName("Board. Stones: 100, 160, 269, 400, 500 and 600.");
});

test("on a phone a row winds, so that its stones can be touched", async ({ visit, program }) => {
  const { page } = await faceProgram(visit, program, "kayles 12", PHONE);
  const stone = (number) => button(page, `Row 1, stone ${number}`);
  const [sixth, seventh] = [await stone(6).boundingBox(), await stone(7).boundingBox()];
  expect(sixth.width).toBeGreaterThan(40);
  expect(seventh.x).toBe(sixth.x);
  await stone(6).tap();
  await target(page, "1:5+5").tap();
  await button(page, "Confirm").tap();
  await expect(board(page)).toHaveAccessibleName("Board. Rows of stones: 5 and 5.");
});

test("on a phone both answers to a rematch are in view", async ({ visit, program }) => {
  const { page, host, id } = await faceProgram(visit, program, "kayles 12", PHONE);
  await host.must("match:resign", { id });
  await host.must("match:rematch", { id });
  for (const name of ["Accept", "Decline"])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await button(page, "Decline").tap();
  await button(page, "Rematch").tap();
  await expect(page.getByRole("log").last()).toHaveText("You have offered a rematch.");
  await host.must("match:rematch", {
    id,
    accept: false,
    version: (await host.http(`/api/matches/${id}`)).body.version,
  });
  await expect(page.getByRole("log").last()).toHaveText("No rematch this time.");
});

test("a domino is dragged with a mouse, and tapped then confirmed with a finger", async ({
  visit,
  program,
}) => {
  const { page: desk } = await faceProgram(visit, program, "cram 4x4");
  await button(desk, "b3").dragTo(button(desk, "b2"));
  await expect(movesListed(desk)).toHaveText([/b2 and b3/]);

  const { page: phone } = await faceProgram(visit, program, "cram 4x4", PHONE);
  await button(phone, "c1").tap();
  await target(phone, "c1-d1").tap();
  await expect(movesListed(phone)).toHaveCount(0);
  await button(phone, "Confirm").tap();
  await expect(movesListed(phone)).toHaveText([/c1 and d1/]);
});

test("the keyboard plays move after move, and each is announced", async ({ visit }) => {
  const page = await faceBot(visit, "subtraction 7 take=1-2");
  await expect(page.getByRole("log").first()).toHaveText(
    /^Take-away\. Take 1 or 2 .* Stones: 7\. Your move\.$/,
  );
  await page.getByRole("button", { name: "Skip the menu" }).press("Enter");
  expect(page.url()).not.toContain("#");
  for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(target(page, "1:6")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log").first()).toHaveText(
    /^Perfect bot: take \d, leaving \d\. Your move\.$/,
  );
  await expect(board(page).locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect.poll(() => movesListed(page).count()).toBeGreaterThan(2);
});

test("a huge heap is played exactly, through its field", async ({ visit, program }) => {
  const { page } = await faceProgram(visit, program, "nim 9007199254740993 2");
  await page.getByRole("textbox", { name: "Amount for Heap 1" }).fill("9007199254740994");
  await expect(button(page, "Take")).toBeDisabled();
  await page.getByRole("textbox", { name: "Amount for Heap 1" }).fill("9007199254740991");
  await button(page, "Take").click();
  await expect(board(page)).toHaveAccessibleName("Board. Stones: 2 and 2.");
});

test("a mistyped number starts no match, and typing a size keeps the holes", async ({ visit }) => {
  const page = await visit("/play/cram");
  await button(page, "Hole at a6").click();
  const rows = page.getByRole("textbox", { name: "Rows" });
  await rows.selectText();
  await rows.pressSequentially("50");
  await button(page, "Invite a friend").click();
  await expect(rows).toBeFocused();
  await rows.selectText();
  await rows.pressSequentially("10");
  await expect(button(page, "Hole at a6")).toHaveAttribute("aria-pressed", "true");
});

test("on a phone, every move of a crowded Divide board is in view", async ({ visit, program }) => {
  for (const setup of ["divide 1e18 1e17 1e16", "divide 10 20 30 40 50 60 70 80 90 100"]) {
    const { page } = await faceProgram(visit, program, setup, {
      ...PHONE,
      reducedMotion: "reduce",
    });
    const moves = await board(page).locator("[data-move]").all();
    expect(moves).toHaveLength(5);
    for (const move of moves) await expect(move).toBeInViewport({ ratio: 0.95 });
  }
});

test("the controls make the setup, and a refusal gives its reason", async ({ visit }) => {
  const page = await visit("/play/subtraction");
  await button(page, "2").click();
  await button(page, "4").click();
  await page.getByRole("textbox", { name: "Heap 1" }).fill("31");
  await page.getByRole("radio", { name: "loses" }).check();
  await expect(page.getByLabel("Setup line")).toHaveValue("subtraction 31 take=1,3,4 misere");

  await page.getByLabel("Setup line").fill("cram 7 x 7");
  await button(page, "Play the bot").click();
  await expect(page.getByRole("alert").first()).toContainText("no mirror settles this board");
  await button(page, "Hole at d4").click();
  await button(page, "Play the bot").click();
  await expect(headline(page)).toHaveText("Your move");
});
