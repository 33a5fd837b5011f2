import { afterEach, beforeEach, expect, test } from "vitest";
import { Client } from "../testing/client";
import { ServerProcess } from "../testing/process";

let server: ServerProcess;
let player: Client;

beforeEach(async () => {
  server = await new ServerProcess(["--no-pages"]).start();
  player = await Client.guest(server.url);
});
afterEach(async () => {
  player.close();
  await server.dispose();
});

test("after kill -9 an acknowledged move is there, and its repeat is still known", async () => {
  const friend = await Client.guest(server.url);
  const { id } = await player.create("nim 3 4");
  await friend.must("match:join", { id });
  friend.close();
  const move = { id, version: 2, move: "2:3" };
  const ack = await player.must("match:move", move);
  await server.kill();
  await server.start();

  expect(await player.send("match:join", { id })).toMatchObject({
    seat: 0,
    match: { moves: ["2:3"], turn: 1 },
  });
  expect(await player.send("match:move", move)).toEqual(ack);
});

test("killed while the bot thinks, the server makes the owed move with nobody connected", async () => {
  // Off the mirror line, this takes a search of some hundred thousand shapes.
  const { id } = await player.create("cram o...../....../....../....../....../......", {
    opponent: "bot",
    first: "opponent",
  });
  await server.kill();
  player.close();
  await server.start();

  const listed = async () => (await player.http("/api/me/matches")).body.matches[0];
  await expect.poll(listed, { timeout: 100_000 }).toMatchObject({ id, version: 2, turn: 0 });
});

test("SIGTERM stops it cleanly, with a player connected", async () => {
  await player.create("nim 3");
  expect(await server.kill("SIGTERM")).toBe(0);
});
