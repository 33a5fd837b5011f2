import { expect, onTestFinished, test } from "vitest";
import { Client } from "../../testing/client";
import { FakeTime } from "../../testing/fake-time";
import { execute } from "../../testing/places";
import { Relay } from "../../testing/relay";
import { codeOf, useSite } from "../../testing/site";

const time = new FakeTime();
const site = useSite({ time, rateLimits: false });
const presenceFor = async (client, id) => (await client.must("match:watch", { id })).presence;

async function throughRelay(guest = undefined) {
  const relay = await Relay.to(site.server.port);
  const client = new Client(relay.url, guest, { reconnection: false });
  onTestFinished(() => {
    client.close();
    relay.close();
  });
  return { relay, client };
}

test("a win is claimed after 40 s of absence on the opponent's turn, and not otherwise", async () => {
  const { host, friend, id } = await site.pair("nim 9");
  const claim = () => codeOf(host.send("match:claim", { id }));
  await friend.must("match:unwatch", { id });
  await time.advance(60_000);
  expect(await claim(), "on your own turn").toBe("not-allowed");

  await host.must("match:move", { id, version: 2, move: "1:8" });
  await time.advance(39_999);
  expect(await claim(), "too soon").toBe("not-allowed");
  await time.advance(1);
  await friend.must("match:join", { id });
  expect(await claim(), "just as they return").toBe("not-allowed");

  await friend.must("match:unwatch", { id });
  await time.advance(40_000);
  expect([await claim(), await claim()]).toEqual(["ok", "ok"]);
  expect((await host.http(`/api/matches/${id}`)).body.result).toEqual({ winner: 0, by: "absence" });
});

test("a change of presence is still sent after the database has failed", async () => {
  const { host, friend, id } = await site.pair("nim 9");
  await time.advance(250);
  await friend.must("match:unwatch", { id });
  await execute(site.place, "alter table matches rename to hidden");
  await time.advance(250);
  await execute(site.place, "alter table hidden rename to matches");

  const shown = [];
  host.socket.on("match:presence", ({ away }) => shown.push(away));
  await time.advance(250);
  await host.must("match:unwatch", { id });
  expect(shown).toEqual([[null, 500]]);
});

test("the bot is never away", async () => {
  const player = await site.guest();
  const { id } = await player.create("nim 9", { opponent: "bot" });
  await time.advance(60_000);
  expect((await presenceFor(player, id)).away).toEqual([null, null]);
});

test("a player whose old socket dies after they have rejoined is never shown as gone", async () => {
  const { host, friend, id } = await site.pair("nim 9");
  const [old, marker] = [await throughRelay(friend.guest), await throughRelay()];
  await old.client.must("match:join", { id });
  await marker.client.must("match:watch", { id });
  await friend.must("match:unwatch", { id });
  const shown = [];
  host.socket.on("match:presence", ({ away }) => shown.push(away[1]));

  const timeOuts = [old.relay.cutNearSide(), marker.relay.cutNearSide()];
  await time.advance(5_000);
  await friend.must("match:join", { id });
  for (const timeOut of timeOuts) timeOut();
  // The spectator's going shows that the server has seen both sockets die.
  await expect.poll(async () => (await presenceFor(host, id)).spectators).toBe(0);
  await time.advance(45_000);
  expect(await presenceFor(host, id)).toEqual({ away: [null, null], spectators: 0 });
  expect(new Set(shown)).toEqual(new Set([null]));
});

test("a spectator who stops reading is dropped, and nobody else waits", async () => {
  // Each event carries the position, and this one is long.
  const take = Array.from({ length: 2500 }, (_, at) => 1 + 2 * at);
  const { host, friend, id } = await site.pair(`subtraction 4000 take=${take}`);
  const { relay, client } = await throughRelay();
  await client.must("match:watch", { id });
  relay.stopReading();

  let played = 0;
  for (; played % 50 > 0 || (await presenceFor(host, id)).spectators > 0; played++) {
    await [host, friend][played % 2].must("match:move", {
      id,
      version: 2 + played,
      move: `1:${3999 - played}`,
    });
    expect(played).toBeLessThan(3000);
  }
  expect(played).toBeGreaterThan(0);
});
