import { sql } from "kysely";
import { expect, test } from "vitest";
import { disconnection, PASSWORD, signUp } from "../../testing/accounts";
import { beginDuel, rightChoice } from "../../testing/duels";
import { act, newModerator } from "../../testing/moderators";
import { eventually, useNodes } from "../../testing/nodes";
import { execute } from "../../testing/places";
import { codeOf } from "../../testing/site";
import { withDatabase } from "../database/database";

const cluster = useNodes({ forEachTest: true, canSplit: true });
const atVersion = (wanted) => (match) => match.version === wanted;
const movesHeardBy = ({ events }) =>
  events.flatMap(({ type, move }) => (type === "moved" ? move : []));

function lastOf(client, event) {
  const heard = [];
  client.socket.on(event, (news) => heard.push(news));
  return () => heard.at(-1);
}

/** What the first node says to PostgreSQL, and hears, in the time of so many heartbeats. */
async function queriesDuring(heartbeats) {
  const { postgres } = cluster.relays;
  postgres.traffic = "";
  await eventually(() => postgres.traffic.split("with dead as").length).toBeGreaterThan(heartbeats);
  return postgres.traffic;
}

test("a node hears of a match only while it has someone in it, and asks the database nothing of a quiet one", async () => {
  const [near, far] = cluster.nodes;
  const [host, friend] = [await cluster.guest(far), await cluster.guest(far)];
  const match = await host.create("nim 9");
  const { id } = match;
  await friend.must("match:join", { id });
  await host.must("match:move", { id, version: 2, move: "1:8" });
  await host.must("match:react", { id, phrase: "Hello" });
  expect(await queriesDuring(1)).not.toContain(id);
  expect(cluster.relays.redis.traffic).not.toContain(id);

  const spectator = cluster.connect(near);
  const watched = await spectator.must("match:watch", { id });
  await friend.must("match:move", { id, version: 3, move: "1:7" });
  await spectator.follow(watched.match, atVersion(4));
  await eventually(() => queriesDuring(4)).not.toContain(id);

  await spectator.must("match:unwatch", { id });
  await queriesDuring(1);
  cluster.relays.redis.traffic = "";
  await host.must("match:move", { id, version: 4, move: "1:6" });
  expect(await queriesDuring(1)).not.toContain(id);
  expect(cluster.relays.redis.traffic).not.toContain(id);
});

test("a node is cut off from Redis alone: moves, presence and duels cross by the database, until it is back", async () => {
  const { host, friend, id, match } = await cluster.pair("nim 9");
  const duel = await beginDuel([host, friend]);
  const [presence, duelState] = [lastOf(friend, "match:presence"), lastOf(host, "duel:state")];
  async function play(player, version) {
    await player.must("match:move", { id, version, move: `1:${10 - version}` });
    for (const client of [host, friend]) await client.follow(match, atVersion(version + 1));
  }
  await eventually(() => queriesDuring(3)).not.toContain(duel.id);

  cluster.relays.redis.split();
  await play(host, 2);
  await play(friend, 3);
  await cluster.connect(cluster.nodes[0]).must("match:watch", { id });
  await eventually(() => presence()?.spectators).toBe(1);
  const chosen = await friend.must("duel:choose", {
    id: duel.id,
    first: rightChoice(duel.setups[1]),
  });
  await eventually(() => duelState()?.version).toBe(chosen.duel.version);

  cluster.relays.redis.heal();
  await play(host, 4);
  await eventually(() => queriesDuring(3)).not.toContain(id);
  await play(friend, 5);
  for (const client of [host, friend])
    expect(movesHeardBy(client)).toEqual(["1:8", "1:7", "1:6", "1:5"]);
});

test("a player who left while Redis was up, and came back while it was down, is seen to be back", async () => {
  const { redis } = cluster.relays;
  const { host, friend, id } = await cluster.pair("nim 9");
  const presence = lastOf(host, "match:presence");
  redis.split();
  await queriesDuring(4);
  redis.heal();
  await eventually(() => queriesDuring(3)).not.toContain(id);
  await friend.must("match:unwatch", { id });
  await eventually(() => presence()?.away).toEqual([null, expect.any(Number)]);

  redis.split();
  await friend.must("match:watch", { id });
  await eventually(() => presence().away).toEqual([null, null]);
});

test("a move that is committed after its node has lost the connection still reaches both players", async () => {
  const { host, friend, id, match } = await cluster.pair("nim 9");
  const move = { id, version: 2, move: "1:8" };
  const waiting = "select pid from pg_stat_activity where wait_event = 'transactionid'";
  await eventually(() => queriesDuring(3)).not.toContain(id);
  await withDatabase(cluster.place, (db) =>
    db.transaction().execute(async (transaction) => {
      await sql`select from matches where id = ${id} for update`.execute(transaction);
      const answer = host.send("match:move", move);
      await eventually(() => execute(cluster.place, waiting)).not.toEqual([]);
      cluster.relays.postgres.cutNearSide()();
      expect(await codeOf(answer)).toBe("unavailable");
    }),
  );

  await eventually(() => codeOf(host.send("match:move", move))).toBe("ok");
  for (const client of [host, friend]) await client.follow(match, atVersion(3));
});

test("a node is cut off from PostgreSQL alone: news that it could not act on is found afterwards", async () => {
  const { host, friend, id } = await cluster.pair("nim 9");
  const renamed = lastOf(host, "match:renamed");
  await eventually(() => queriesDuring(3)).not.toContain(id);
  cluster.relays.postgres.split();
  await friend.http("/api/me", "PATCH", { name: "Ada" });
  await eventually(async () => (await fetch(`${cluster.nodes[0].url}/healthz`)).status).toBe(503);

  cluster.relays.postgres.heal();
  await eventually(renamed).toEqual({ id, seat: 1, name: "Ada" });
});

test("a node is cut off from everything: it accepts nothing, the other plays on, and it catches up", async () => {
  const [near, far] = cluster.nodes;
  const { host, friend, id, match } = await cluster.pair("nim 9");
  const presence = lastOf(friend, "match:presence");
  const relays = Object.values(cluster.relays);
  for (const relay of relays) relay.split();

  expect(await codeOf(host.send("match:move", { id, version: 2, move: "1:1" }))).toBe(
    "unavailable",
  );
  await eventually(async () => (await fetch(`${near.url}/healthz`)).status).toBe(503);
  await eventually(() => presence()?.away).toEqual([expect.any(Number), null]);
  const otherTab = cluster.connect(far, host.guest);
  await otherTab.must("match:move", { id, version: 2, move: "1:8" });
  await friend.must("match:move", { id, version: 3, move: "1:7" });

  for (const relay of relays) relay.heal();
  await host.follow(match, atVersion(4));
  expect(movesHeardBy(host)).toEqual(["1:8", "1:7"]);
  await eventually(() => presence().away).toEqual([null, null]);
  await eventually(() => codeOf(host.send("match:move", { id, version: 2, move: "1:1" }))).toBe(
    "stale",
  );
});

test("a suspension and an erasure reach a node that is cut off from Redis", async () => {
  const [near, far] = cluster.nodes;
  const moderator = await newModerator({ place: cluster.place, guest: () => cluster.guest(far) });
  const { host, id, match } = await cluster.pair("nim 9");
  const leaver = await signUp(await cluster.guest(far));
  const phone = cluster.connect(near, leaver.guest);
  await phone.create("nim 3");
  cluster.relays.redis.split();

  await act(moderator, "suspend", host);
  expect(await codeOf(host.send("lobby:pair", { game: "nim" }))).toBe("forbidden");
  expect(await codeOf(host.send("match:move", { id, version: 2, move: "1:0" }))).toBe("match-over");
  expect((await host.follow(match, atVersion(3))).result).toEqual({ winner: 1, by: "resignation" });

  const closed = disconnection(phone);
  await leaver.http("/api/accounts/current", "DELETE", { password: PASSWORD });
  expect(await closed).toBe("io server disconnect");
  // The near node writes that the phone has gone, after the far one has deleted the leaver's rows.
  await queriesDuring(1);
  const traces = `select * from visits where visitor = '${leaver.guest.player.id}'`;
  await eventually(() => execute(cluster.place, traces)).toEqual([]);
});
