import { sql } from "kysely";
import { expect, test } from "vitest";
import { eventually, useNodes } from "../../testing/nodes";
import { execute } from "../../testing/places";
import { codeOf } from "../../testing/site";
import { withDatabase } from "../database/database";
import { RATE_LIMITS } from "../limits/rate-limits";

const cluster = useNodes();

async function tabOnEachNode() {
  const first = await cluster.guest(cluster.nodes[0]);
  return [first, cluster.connect(cluster.nodes[1], first.guest)];
}

test("a small limit is exact across nodes, even in a burst", async () => {
  const tabs = await tabOnEachNode();
  const { points } = RATE_LIMITS.exports;
  const answers = await Promise.all(
    tabs.flatMap((tab) => Array.from({ length: points }, () => tab.http("/api/me/export"))),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([
    ...Array(points).fill(200),
    ...Array(points).fill(429),
  ]);
});

test("a large limit holds across nodes to within a few batches, and a light user is never stored", async () => {
  const tabs = await tabOnEachNode();
  const { points, batch } = RATE_LIMITS.creations;
  const totalStored = async () =>
    (await execute(cluster.place, "select coalesce(sum(uses), 0) as total from rate_counts"))[0]
      .total;
  const create = (tab) => codeOf(tab.send("match:create", {}));
  const before = await totalStored();
  for (let nth = 1; nth < batch; nth++) await create(tabs[0]);
  expect(await totalStored()).toBe(before);

  for (let nth = batch; nth <= points; nth++) expect(await create(tabs[0])).toBe("invalid");
  await eventually(totalStored).toBe(before + points);
  for (let nth = 0; nth < batch; nth++) await create(tabs[1]);
  let more = 0;
  await eventually(() => more++ < points / 2 && create(tabs[1])).toBe("rate-limited");
});

test("heartbeats go on while commands hold every other connection", async () => {
  const tabs = await tabOnEachNode();
  const read = async () =>
    (
      await execute(
        cluster.place,
        `select (select at from heartbeat) as clock, (select min(seen_at) from nodes) as node,
          array(select pid from pg_stat_activity where wait_event = 'relation' order by pid) as stuck`,
      )
    )[0];
  let before = await read();
  /** A stuck query is given up after a while, which frees its connection. The count then starts again. */
  async function haveBeatenWhileStuck() {
    const now = await read();
    if (now.stuck.length < 20)
      for (const tab of tabs)
        for (let nth = 0; nth < 10; nth++) tab.http("/api/me").catch(() => {});
    if (now.stuck.length < 20 || `${now.stuck}` !== `${before.stuck}`) before = now;
    return now.clock > before.clock && now.node > before.node;
  }
  await withDatabase(cluster.place, (db) =>
    db.transaction().execute(async (transaction) => {
      await sql`lock table tokens`.execute(transaction);
      await eventually(haveBeatenWhileStuck).toBe(true);
    }),
  );
});

test("a move that was given up while it waited for a row is not written when the row comes free", async () => {
  const { host, id } = await cluster.pair("nim 9");
  const waiting = "select pid from pg_stat_activity where wait_event = 'transactionid'";
  await withDatabase(cluster.place, (db) =>
    db.transaction().execute(async (transaction) => {
      await sql`select from matches where id = ${id} for update`.execute(transaction);
      expect(await codeOf(host.send("match:move", { id, version: 2, move: "1:8" }))).toBe(
        "unavailable",
      );
      await eventually(() => execute(cluster.place, waiting)).toEqual([]);
    }),
  );
  await host.must("match:move", { id, version: 2, move: "1:1" });
});
