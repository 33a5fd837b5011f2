import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { withDatabase } from "../../platform/database/database";
import { FakeTime } from "../../testing/fake-time";
import { execute } from "../../testing/places";
import { useSite } from "../../testing/site";
import { CACHED_FOR_MS, MatchCache } from "./cache";
import { MatchLog } from "./log/log";

const site = useSite();

/** As after a failover to a replica that lacked the last move. */
async function loseMove(id) {
  await execute(site.place, `delete from match_events where match_id = '${id}' and version = 3`);
  await execute(
    site.place,
    `update matches set version = 2, turn = 0, position = setup where id = '${id}'`,
  );
}

test("a move that the log has lost is forgotten, and nothing is built on it", async () => {
  const { host, friend, id } = await site.pair("nim 5");
  await host.must("match:move", { id, version: 2, move: "1:4" });
  await loseMove(id);
  expect((await friend.send("match:move", { id, version: 3, move: "1:0" })).error.code).toBe(
    "stale",
  );
  expect((await friend.must("match:watch", { id })).match).toMatchObject({ moves: [], turn: 0 });
});

test("so is one whose version has since been given to another move", async () => {
  const { host, friend, id } = await site.pair("nim 5");
  await host.must("match:move", { id, version: 2, move: "1:4" });
  const body = '{"type":"moved","seat":0,"move":"1:2","seen":2,"position":"nim 2","turn":1}';
  for (const statement of [
    `update match_events set body = '${body}', at = at + 1 where match_id = '${id}' and version = 3`,
    `update matches set position = 'nim 2', updated_at = updated_at + 1 where id = '${id}'`,
  ])
    await execute(site.place, statement);
  expect((await friend.must("match:watch", { id })).match.moves).toEqual(["1:2"]);
});

test("a match whose row is behind its log refuses a move, rather than trying for ever", async () => {
  const { host, friend, id } = await site.pair("nim 5");
  await host.must("match:move", { id, version: 2, move: "1:4" });
  await execute(site.place, `update matches set version = 2 where id = '${id}'`);
  const refusal = async (player, move) =>
    (await player.send("match:move", { id, ...move })).error.code;
  expect(await refusal(friend, { version: 3, move: "1:0" })).toBe("stale");
  expect(await refusal(host, { version: 2, move: "1:1" })).toBe("unavailable");
});

/** A cache that has a visitor in every match, and is told nothing of what the site commits. */
function onAnotherNode(work) {
  return withDatabase(site.place, (db) => {
    const [time, news, versions] = [new FakeTime(), new EventEmitter(), []];
    news.on("event", ({ version }) => versions.push(version));
    const log = new MatchLog(db, new Map(), {}, () => {});
    const cache = new MatchCache(log, time, news, () => true);
    function dropAll() {
      time.skip(CACHED_FOR_MS + 1);
      cache.tidy();
      expect(cache.size.matches).toBe(0);
    }
    return work({ cache, log, versions, dropAll });
  });
}

test("a match that was dropped while attended emits what it missed, once, however it is next read", async () => {
  const { host, friend, id } = await site.pair("nim 9");
  await onAnotherNode(async ({ cache, log, versions, dropAll }) => {
    const before = await cache.catchUp(id);
    dropAll();
    await host.must("match:move", { id, version: 2, move: "1:8" });
    await friend.must("match:move", { id, version: 3, move: "1:7" });
    for (const entry of await log.entriesAfter(before, (await log.heads([id])).get(id)))
      await cache.acceptFromPeer(id, [entry]);
    expect(versions).toEqual([3, 4]);

    dropAll();
    await host.must("match:move", { id, version: 4, move: "1:6" });
    await cache.catchUp(id);
    dropAll();
    await cache.catchUp(id);
    expect(versions).toEqual([3, 4, 5]);
  });
});

test("an erased player's resignation is emitted, though their seat has changed hands by then", async () => {
  const { host, id } = await site.pair("nim 9");
  await onAnotherNode(async ({ cache, versions }) => {
    await cache.catchUp(id);
    expect((await host.http("/api/me", "DELETE", {})).status).toBe(200);
    await cache.catchUp(id);
    expect(versions).toEqual([3]);
  });
});
