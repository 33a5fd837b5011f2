import { createServer } from "node:http";
import { intercepting } from "./support/frames";
import { board, clickMove, expect, faceProgram, headline, movesListed, test } from "./support/site";

/** Puts `change` between a page and the server, for the frames that the page sends. */
const tampering = (change) =>
  intercepting({ fromPage: async (frame, { server }) => server.send(await change(frame)) });

test("a refused move is taken back with its reason, and the page shows the true state", async ({
  visit,
  program,
}) => {
  const spoil = tampering((frame) =>
    frame
      .replace('"move":"1:1"', '"move":"1:7"')
      .replace('"version":2,"move":"2:0"', '"version":9,"move":"2:0"'),
  );
  const { page } = await faceProgram(visit, program, "nim 3 4", spoil);
  await clickMove(page, "1:1");
  await expect(page.getByRole("alert").first()).toHaveText(
    "Your move was not played. That heap has 3: leave fewer.",
  );
  await expect(board(page)).toHaveAccessibleName("Board. Stones: 3 and 4.");
  await clickMove(page, "2:0");
  await expect(page.getByRole("alert").first()).toContainText("The position had changed");
  await clickMove(page, "1:2");
  await expect(board(page)).toHaveAccessibleName("Board. Stones: 2 and 4.");
});

test("a move made between a page's load and its subscription is seen", async ({
  visit,
  program,
}) => {
  const [host, friend] = [await program(), await program()];
  const { id } = await host.create("nim 3 4");
  await friend.must("match:join", { id });
  const slipIn = tampering(async (frame) => {
    if (frame.includes("match:watch"))
      await host.must("match:move", { id, version: 2, move: "2:1" });
    return frame;
  });
  await expect(board(await visit(`/m/${id}`, slipIn))).toHaveAccessibleName(
    "Board. Stones: 3 and 1.",
  );
});

test("after kill -9 a page resumes by itself, and a move made meanwhile is played once", async ({
  visit,
  program,
  server,
}) => {
  const { page, host, id } = await faceProgram(visit, program, "race 0 to=30 add=1-4");
  await clickMove(page, "+2");
  await expect.poll(() => host.events.length).toBe(2);
  await host.must("match:move", { id, version: 3, move: "+2" });
  await expect(headline(page)).toHaveText("Your move");

  await server.kill();
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await clickMove(page, "+2");
  await server.start();
  await expect(page.getByText("Reconnecting")).toBeHidden();
  await expect
    .poll(async () => (await host.http(`/api/matches/${id}`)).body.moves)
    .toEqual(["+2", "+2", "+2"]);
  await host.must("match:move", { id, version: 5, move: "+1" });
  await expect(movesListed(page)).toHaveCount(4);
  await expect(headline(page)).toHaveText("Your move");
});

/** Puts `passes` between the server and a page, to say which frames get through. */
const filtering = (passes) =>
  intercepting({ fromServer: (frame, { link }) => passes(frame) && link.send(frame) });

test("after a dropped event, the next one shows the gap and the page takes a snapshot", async ({
  visit,
  program,
}) => {
  const [host, friend] = [await program(), await program()];
  const { id } = await host.create("nim 3 4");
  await friend.must("match:join", { id });
  const dropFirst = filtering((frame) => !frame.includes('"move":"2:1"'));
  const page = await visit(`/m/${id}`, dropFirst);
  await expect(board(page)).toBeVisible();
  // With its timers stopped, the page cannot be saved by its periodic check.
  await page.evaluate(() => {
    for (let timer = setTimeout(() => {}); timer > 0; timer--) clearInterval(timer);
  });
  await host.must("match:move", { id, version: 2, move: "2:1" });
  await friend.must("match:move", { id, version: 3, move: "1:2" });
  await expect(board(page)).toHaveAccessibleName("Board. Stones: 2 and 1.");
  await expect(movesListed(page)).toHaveCount(2);
});

test("a frozen page wakes, and a page left and come back to, with the same seat and the right board", async ({
  visit,
  program,
}) => {
  let isAsleep = false;
  const { page, host, id } = await faceProgram(
    visit,
    program,
    "nim 9",
    filtering(() => !isAsleep),
  );
  await clickMove(page, "1:8");
  await expect.poll(() => host.events.at(-1)?.move).toBe("1:8");
  const browser = await page.context().newCDPSession(page);
  isAsleep = true;
  await browser.send("Page.setWebLifecycleState", { state: "frozen" });
  await host.must("match:move", { id, version: 3, move: "1:7" });
  await host.must("match:watch", { id });
  isAsleep = false;
  await browser.send("Page.setWebLifecycleState", { state: "active" });
  await clickMove(page, "1:6");
  await expect.poll(() => host.events.at(-1)?.move).toBe("1:6");

  await page.goto("/learn");
  await host.must("match:move", { id, version: 5, move: "1:5" });
  await page.goBack();
  await expect(board(page)).toHaveAccessibleName("Board. Stones: 5.");
  await expect(headline(page)).toHaveText("Your move");
});

test("a page of another origin cannot connect, and the site's own can", async ({
  visit,
  server,
}) => {
  const elsewhere = createServer((_, response) => response.end("<title>Elsewhere</title>"));
  await new Promise((listening) => elsewhere.listen(0, "127.0.0.1", listening));
  const page = await visit("/class");
  const connect = () =>
    page.evaluate(
      (url) =>
        new Promise((resolve) => {
          const socket = new WebSocket(url);
          socket.onopen = socket.onerror = ({ type }) => resolve(type);
        }),
      `ws://127.0.0.1:${server.port}/socket.io/?EIO=4&transport=websocket`,
    );
  expect(await connect()).toBe("open");
  await page.goto(`http://127.0.0.1:${elsewhere.address().port}`);
  expect(await connect()).toBe("error");
  elsewhere.closeAllConnections();
  elsewhere.close();
});

test("unknown links have a page, and every page has a strict policy", async ({ visit, server }) => {
  await expect(
    (await visit("/m/nothing")).getByRole("heading", { name: "No such match" }),
  ).toBeVisible();
  await expect((await visit("/nowhere")).getByRole("heading")).toHaveText("No move from here");
  for (const [path, status] of [
    ["/", 200],
    ["/play/nim", 200],
    ["/m/x", 200],
    ["/nowhere", 404],
  ]) {
    const response = await fetch(server.url + path);
    expect(response.status).toBe(status);
    expect(response.headers.get("content-security-policy")).toMatch(
      /script-src 'self'( 'sha256-[^']+')+;/,
    );
    expect(response.headers.get("x-content-type-options")).toBe("nosniff");
  }
});

test("while the server cannot save a move the page says so, and then the move goes through", async ({
  visit,
  program,
}) => {
  let isDown = true;
  const { prepare } = intercepting({
    fromPage(frame, { link, server }) {
      const [, id] = (isDown && /^42(\d+)\["match:move"/.exec(frame)) || [];
      if (id === undefined) server.send(frame);
      else link.send(`43${id}[{"ok":false,"error":{"code":"unavailable","message":""}}]`);
    },
  });
  const { page, host, id } = await faceProgram(visit, program, "nim 3 4", { prepare });
  await clickMove(page, "1:1");
  await expect(page.getByText("Retrying")).toBeVisible();
  isDown = false;
  await expect(page.getByText("Retrying")).toBeHidden();
  await expect
    .poll(async () => (await host.http(`/api/matches/${id}`)).body.moves)
    .toEqual(["1:1"]);
});
