import { readFileSync } from "node:fs";
import { swept, test } from "./support/fake-time";
import { interceptFrames } from "./support/frames";
import {
  board,
  button,
  clickMove,
  expect,
  faceProgram,
  headline,
  matchIdOf,
  movesListed,
  PHONE,
  target,
} from "./support/site";

const players = (page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");

async function twoFriends(visit, setup) {
  const host = await visit(`/play/nim?${new URLSearchParams({ setup })}`);
  await expect(host.getByLabel("Setup line")).toHaveValue(setup);
  await button(host, "Invite a friend").click();
  const id = await matchIdOf(host);
  const friend = await visit(`/m/${id}`);
  await button(friend, "Accept and play").click();
  await expect(headline(host)).toHaveText("Your move");
  return { host, friend, id };
}

test("with the date 5 minutes out and 500 ms of delay, clocks read true and a move with 1 s left counts", async ({
  visit,
  program,
  server,
}) => {
  const host = await program();
  const { id } = await host.create("nim 9", { clock: { initial: 10, increment: 0 } });
  let isProbed = false;
  const farAway = async (fresh) => {
    await fresh.clock.install({ time: server.time.now() + 300_000 });
    await interceptFrames(fresh, {
      fromPage(frame, { server: far }) {
        // The answer to the server's probe comes after 500 ms each way.
        if (/^43\d+\[\]$/.test(frame)) {
          server.time.skip(1_000);
          isProbed = true;
        }
        far.send(frame);
      },
    });
  };
  const page = await visit(`/m/${id}`, { prepare: farAway });
  await button(page, "Accept and play").click();
  await expect(players(page).last()).toContainText("You");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2_000);
  await host.must("match:move", { id, version: 2, move: "1:8" });
  await expect.poll(() => isProbed).toBe(true);

  const clock = players(page).last().getByRole("timer");
  await expect(clock).toHaveText("0:10");
  await page.clock.setSystemTime(server.time.now() - 300_000);
  // In one jump, so that a page which counted its timers' ticks would be wrong.
  await page.clock.fastForward(9_000);
  await expect(clock).toHaveText(/^0:0(1\.0|0\.9)$/);

  // The whole 10 s have now passed on the server.
  await server.time.advance(9_000);
  await target(page, "1:4").dispatchEvent("click");
  await expect.poll(() => host.events.at(-1)).toMatchObject({ move: "1:4", left: [10_000, 1_000] });
  await expect(clock).toHaveText("0:01.0");
});

test("a takeback by consent, a reaction, and a rematch from four tabs that the spectator follows", async ({
  visit,
  server,
}) => {
  const { host, friend, id } = await twoFriends(visit, "nim 1 2");
  const spectator = await visit(`/m/${id}`);
  await expect(host).toHaveTitle(/^● Your move/);
  await swept(server, (soon) => expect(host.getByText("1 watching")).toBeVisible(soon));

  await clickMove(host, "2:0");
  await button(host, "Take back").click();
  await button(friend, "Allow").click();
  await expect(movesListed(spectator)).toHaveCount(0);
  await clickMove(host, "2:1");
  await button(friend, "Good move").click();
  await expect(players(host).last()).toContainText("Good move");

  await button(spectator, "First position").click();
  await clickMove(friend, "1:0");
  await expect(headline(spectator)).toHaveText("The start");
  await expect(movesListed(spectator)).toHaveCount(2);
  await clickMove(host, "2:0");

  const spares = await Promise.all([host, friend].map((page) => page.context().newPage()));
  for (const spare of spares) await spare.goto(`/m/${id}`);
  const tabs = [host, friend, ...spares];
  const buttons = await Promise.all(tabs.map((tab) => button(tab, "Rematch").elementHandle()));
  await Promise.all(
    buttons.map((handle) =>
      handle
        .evaluate((element) => element.textContent !== "Withdraw" && element.click())
        .catch(() => {}),
    ),
  );
  for (const page of [...tabs, spectator]) await expect(page).not.toHaveURL(new RegExp(id));
  expect(new Set([...tabs, spectator].map((page) => page.url())).size).toBe(1);
  await expect(headline(friend)).toHaveText("Your move");

  await spares[1].close();
  await server.time.advance(10_000);
  await host.reload();
  await expect(players(host)).toContainText(["You · 1", "Here · 0"]);
});

test("an opponent who leaves is shown as away, and after 40 s the win can be claimed", async ({
  visit,
  program,
  server,
}) => {
  const { page, host, id } = await faceProgram(visit, program, "nim 9", {
    ...PHONE,
    prepare: (fresh) => fresh.clock.install(),
  });
  await clickMove(page, "1:8");
  await expect.poll(() => host.events.at(-1)?.move).toBe("1:8");
  await host.must("match:unwatch", { id });
  await server.time.advance(5_000);
  await expect(players(page).first()).toContainText("Away");
  await expect(page.getByText(/You can claim the win in \d+ s/)).toBeInViewport();

  await server.time.advance(36_000);
  await page.clock.fastForward(41_000);
  await button(page, "Claim the win").click();
  await expect(headline(page)).toHaveText("You won");
});

test("quick pairing: the first waits in the lobby and is offered the bot; the second chooses who starts", async ({
  visit,
  server,
}) => {
  const second = await visit("/lobby");
  const first = await visit("/lobby", { prepare: (fresh) => fresh.clock.install() });
  await button(first, "Twos").click();
  await first.getByText("Your challenge is in the lobby").waitFor();
  await swept(server, (soon) =>
    expect(second.getByRole("link", { name: /Twos.*You choose who starts/ })).toBeVisible(soon),
  );
  await first.clock.fastForward(12_000);
  await expect(button(first, "The bot starts")).toBeVisible();

  await second.getByRole("button", { name: /Twos\s*1 waiting/ }).click();
  await button(second, "They start").click();
  await expect(headline(first)).toHaveText("Your move");
});

test("the watch page features a match, and moves on when it ends", async ({
  visit,
  program,
  server,
}) => {
  const begin = async (setup) => {
    const [host, friend] = [await program(), await program()];
    const { id } = await host.create(setup);
    await friend.must("match:join", { id });
    return { host, id };
  };
  await server.time.advance(3_600_000);
  const { host, id } = await begin("nim 5");
  const page = await visit("/watch", PHONE);
  const featured = page.getByRole("region", { name: "Featured match" });
  await expect(featured.getByRole("heading")).toHaveText("Nim");
  for (const part of [
    featured.getByRole("list", { name: "Players" }),
    featured.getByText(/ to move/),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
  await begin("rooks 4x4");
  await swept(server, (soon) =>
    expect(page.getByRole("link", { name: /Rooks/ })).toBeVisible(soon),
  );

  await host.must("match:move", { id, version: 2, move: "1:0" });
  await expect(featured).toContainText("made the last move");
  await swept(server, (soon) => expect(featured.getByRole("heading")).toHaveText("Rooks", soon));
});

test("a match is exported and read back; the identity moves to a phone, and is deleted", async ({
  visit,
  program,
}) => {
  const { page, host, id } = await faceProgram(visit, program, "nim 1 2");
  await clickMove(page, "2:1");
  await expect.poll(() => host.events.at(-1)?.move).toBe("2:1");
  await host.must("match:resign", { id });
  await button(page, "Export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  const asNotepadSavesIt = Buffer.from(
    `\ufeff${readFileSync(await download.path(), "utf8").replaceAll("\n", "\r\n")}`,
    "utf16le",
  );
  const analysis = await visit("/analysis");
  await button(analysis, "Edit position").click();
  await analysis
    .getByLabel("Or open an exported match")
    .last()
    .setInputFiles({ name: "match.txt", mimeType: "text/plain", buffer: asNotepadSavesIt });
  await expect(board(analysis)).toHaveAccessibleName("Board. Stones: 1 and 1.");

  await page.goto("/me");
  await button(page, "Use on another device").click();
  const phone = await visit(await page.getByLabel("One-time link").inputValue(), PHONE);
  await button(phone, "Yes, it is me").tap();
  await expect(phone.getByRole("row", { name: "Nim 1 0 0" })).toBeVisible();

  await button(phone, "Delete my identity").tap();
  await button(phone, "Delete for good").tap();
  await expect(phone.getByRole("heading", { name: "None yet" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { name: "None yet" })).toBeVisible();
});

test("a sound marks your turn, unless it is muted", async ({ visit, program }) => {
  const counting = (fresh) =>
    fresh.addInitScript(() => {
      window.tones = 0;
      OscillatorNode.prototype.start = () => window.tones++;
      OscillatorNode.prototype.stop = () => {};
    });
  const { page, host, id } = await faceProgram(visit, program, "nim 9", { prepare: counting });
  const tonesInRound = async (round) => {
    const before = await page.evaluate(() => window.tones);
    await clickMove(page, `1:${8 - 2 * round}`);
    await expect.poll(() => host.events.at(-1)?.version).toBe(3 + 2 * round);
    await host.must("match:move", { id, version: 3 + 2 * round, move: `1:${7 - 2 * round}` });
    await expect(page).toHaveTitle(/^● Your move/);
    return (await page.evaluate(() => window.tones)) - before;
  };
  expect(await tonesInRound(0)).toBe(1);
  await button(page, "Mute").click();
  expect(await tonesInRound(1)).toBe(0);
});
