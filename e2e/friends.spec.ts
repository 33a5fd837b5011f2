import {
  board,
  button,
  clickMove,
  expect,
  faceBot,
  headline,
  matchIdOf,
  movesListed,
  PHONE,
  target,
  test,
} from "./support/site";

test("two players and a spectator finish a match, with a reload in the middle", async ({
  visit,
}) => {
  const host = await visit("/");
  await host.getByRole("link", { name: "Invite or set up Nim" }).click();
  await host.getByRole("radio", { name: "They choose" }).check();
  await button(host, "Invite a friend").click();
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await host.getByLabel("Invitation link").inputValue();

  const friend = await visit(link);
  await button(friend, "Accept and play").click();
  await button(friend, "They start").click();
  await friend.getByRole("button", { name: "Change your name" }).click();
  await friend.getByLabel("Name", { exact: true }).fill("<i>Zoë</i>");
  await button(friend, "Save").click();
  await expect(host.getByRole("list", { name: "Players" })).toContainText("<i>Zoë</i>");

  const spectator = await visit("/");
  await spectator.getByRole("link", { name: /Zoë/ }).click();

  await clickMove(host, "1:0");
  await clickMove(friend, "2:0");
  await expect(movesListed(host)).toHaveCount(2);
  await Promise.all([host, friend, spectator].map((page) => page.reload()));
  await expect(board(spectator)).toHaveAccessibleName("Board. Stones: 0, 0 and 5.");
  await expect(board(spectator).getByRole("button")).toHaveCount(0);
  await clickMove(host, "3:2");
  await clickMove(friend, "3:0");

  await expect(headline(friend)).toHaveText("You won");
  await expect(headline(host)).toHaveText("You lost");
  await expect(headline(spectator)).toHaveText("<i>Zoë</i> won");
  // The review makes the list shorter, which must not hide the last move.
  await expect(friend.getByRole("heading", { name: "Review" })).toBeVisible();
  await expect(movesListed(friend).last()).toBeInViewport({ ratio: 0.9 });

  await button(spectator, "Previous move").click();
  await expect(board(spectator)).toHaveAccessibleName("Board. Stones: 0, 0 and 2.");
  await spectator.keyboard.press("ArrowLeft");
  await expect(board(spectator)).toHaveAccessibleName("Board. Stones: 0, 0 and 5.");

  await button(host, "New opponent").click();
  await expect(host.getByLabel("Invitation link")).not.toHaveValue(link);
});

test("an invitation that is fetched or merely opened seats nobody", async ({
  visit,
  program,
  server,
}) => {
  const host = await program();
  const { id } = await host.create("nim 3");
  expect((await fetch(`${server.url}/m/${id}`)).status).toBe(200);
  await expect(button(await visit(`/m/${id}`), "Accept and play")).toBeVisible();
  expect((await host.http(`/api/matches/${id}`)).body).toMatchObject({
    version: 1,
    status: "waiting",
  });
});

test("over plain HTTP under a host name, play, cookies and copying the link work", async ({
  visit,
  server,
}) => {
  const baseURL = `http://classroom.test:${server.port}`;
  const host = await visit("/play/twos", { baseURL });
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await button(host, "Invite a friend").click();
  const link = `${baseURL}/m/${await matchIdOf(host)}`;
  await button(host, "Copy link").click();
  await expect(button(host, "Copied")).toBeVisible();

  const other = await host.context().newPage();
  await other.goto("/play/nim");
  await other.getByLabel("Setup line").clear();
  await other.keyboard.press("ControlOrMeta+V");
  await expect(other.getByLabel("Setup line")).toHaveValue(link);

  const pupil = await visit(link, PHONE);
  await button(pupil, "Accept and play").tap();
  await host.reload();
  await clickMove(host, "1:210");
  await expect(target(pupil, "1:105")).toBeVisible();
  expect(pupil.url()).toBe(link);
});

test("resigning takes two clicks, and the match joins your list", async ({ visit }) => {
  const page = await faceBot(visit, "rooks 4x4");
  await clickMove(page, "a1");
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(page.getByRole("log").first()).toContainText("You lost. You resigned.");
  await page.getByRole("link", { name: "Lastmove" }).click();
  await expect(page.locator("#yours").getByRole("listitem")).toContainText(["You lost"]);
});
