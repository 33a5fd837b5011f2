import { expect, onTestFinished, test } from "vitest";
import { Nginx } from "../../testing/nginx";
import { eventually, useNodes } from "../../testing/nodes";
import { execute } from "../../testing/places";
import { preloading } from "../../testing/process";
import { codeOf } from "../../testing/site";
import { MIGRATIONS } from "../database/migrations";

const cluster = useNodes({ flags: ["--trust-proxy", "loopback"] });
const next = (client, event) => new Promise((resolve) => client.socket.once(event, resolve));

test("nodes that start together migrate once, and know each other's players", async () => {
  const applied = await execute(cluster.place, "select name from kysely_migration order by name");
  expect(applied.map(({ name }) => name)).toEqual(Object.keys(MIGRATIONS));
  const [one, other] = cluster.nodes;
  const { guest } = await cluster.guest(one);
  expect((await cluster.connect(other, guest).http("/api/me")).body.player).toEqual(guest.player);
  expect(one.log + other.log).toBe("");
});

test("of conflicting moves sent to both nodes at once, exactly one is played", async () => {
  const { host, friend, id, match } = await cluster.pair("subtraction 200 take=1-2");
  const [one, other] = cluster.nodes;
  const tabs = [
    [host, cluster.connect(other, host.guest)],
    [friend, cluster.connect(one, friend.guest)],
  ];
  const played = [];
  for (let [version, heap] = [2, 200]; version < 62; version++) {
    const moves = [`1:${heap - 1}`, `1:${heap - 2}`];
    const codes = await Promise.all(
      tabs[version % 2].map((tab, at) =>
        codeOf(tab.send("match:move", { id, version, move: moves[at] })),
      ),
    );
    expect(codes.toSorted()).toEqual(["ok", "stale"]);
    played.push(moves[codes.indexOf("ok")]);
    heap -= 1 + codes.indexOf("ok");
  }
  for (const player of [host, friend]) {
    expect((await player.follow(match, ({ version }) => version === 62)).moves).toEqual(played);
    expect(player.events.filter(({ type }) => type === "moved").map(({ move }) => move)).toEqual(
      played,
    );
  }
});

test("presence, reactions and new names cross between nodes", async () => {
  const { host, friend, id } = await cluster.pair("nim 3");
  let presence = {};
  host.socket.on("match:presence", (news) => {
    presence = news;
  });
  await cluster.connect(cluster.nodes[1]).must("match:watch", { id });
  await eventually(() => presence).toEqual({ id, away: [null, null], spectators: 1 });

  const [reaction, renamed] = [next(host, "match:reaction"), next(host, "match:renamed")];
  await friend.must("match:react", { id, phrase: "Hello" });
  await friend.http("/api/me", "PATCH", { name: "Zoë" });
  expect(await reaction).toEqual({ id, seat: 1, phrase: "Hello" });
  expect(await renamed).toEqual({ id, seat: 1, name: "Zoë" });

  friend.close();
  await eventually(() => presence.away).toEqual([null, expect.any(Number)]);
});

test("one lobby: a challenge shows on the other node, and ten who ask on both make five matches", async () => {
  const [one, other] = cluster.nodes;
  const { id } = await (await cluster.guest(one)).create("nim 3 4", { opponent: "anyone" });
  const { lobby } = await cluster.connect(other).must("lobby:watch", { on: true });
  expect(lobby.challenges).toMatchObject([{ id }]);

  const players = await Promise.all(
    Array.from({ length: 10 }, (_, at) => cluster.guest(cluster.nodes[at % 2])),
  );
  const acks = await Promise.all(
    players.map((player) => player.must("lobby:pair", { game: "cram" })),
  );
  expect(new Set(acks.map(({ match }) => match.id)).size).toBe(5);
  expect(new Set(acks.map(({ match, seat }) => `${match.id} ${seat}`)).size).toBe(10);
});

test("a teacher on one node pairs and pauses pupils on the other", async () => {
  const [one, other] = cluster.nodes;
  const teacher = await cluster.guest(one);
  const { id } = await teacher.must("class:open", {});
  const { code } = (await teacher.must("class:view", { id })).view;
  const pupils = [await cluster.guest(other), await cluster.guest(other)];
  for (const pupil of pupils) await pupil.must("class:join", { code });

  const told = next(pupils[0], "class:changed");
  await teacher.must("class:start", { id, after: 0, mode: "pairs", setups: ["nim 3"] });
  expect(await told).toEqual({ id });
  const { match } = (await pupils[0].must("class:view", { id })).view;
  const bothMove = async () =>
    (
      await Promise.all(
        pupils.map((pupil) =>
          codeOf(pupil.send("match:move", { id: match, version: 2, move: "1:0" })),
        ),
      )
    ).sort();

  await teacher.must("class:set", { id, paused: true });
  expect(await bothMove()).toEqual(["not-allowed", "not-your-turn"]);
  await teacher.must("class:set", { id, paused: false });
  expect(await bothMove()).toContain("ok");
  const { view } = await teacher.must("class:view", { id });
  expect(view.pupils.map(({ won }) => won).sort()).toEqual([0, 1]);
});

test("a node whose own clock is an hour fast drops no flag", async () => {
  const [, fast] = cluster.nodes;
  await fast.kill("SIGTERM");
  await fast.start(preloading("const { now } = Date; Date.now = () => now() + 3_600_000;"));
  onTestFinished(async () => {
    await fast.kill("SIGTERM");
    await fast.start();
  });
  const { host, friend, id } = await cluster.pair("nim 9", {
    clock: { initial: 600, increment: 0 },
  });
  await host.must("match:move", { id, version: 2, move: "1:8" });
  await friend.must("match:move", { id, version: 3, move: "1:7" });
  for (const left of (await host.http(`/api/matches/${id}`)).body.clock.left)
    expect(left).toBeGreaterThan(480_000);
  const [{ downtime }] = await execute(cluster.place, "select downtime from heartbeat");
  expect(Math.abs(downtime)).toBeLessThan(120_000);
});

test.each(["websocket", "polling"])(
  "behind the proxy, a match by %s outlives a stop of each node in turn",
  async (transport) => {
    const proxy = await new Nginx(cluster.nodes).start();
    onTestFinished(() => proxy.dispose());
    const { guest } = await cluster.guest(proxy);
    const options = { transports: [transport], extraHeaders: { origin: proxy.url } };
    const player = cluster.connect(proxy, guest, options);
    const { id } = await player.create("nim 1 1 1 1 1", { opponent: "bot" });
    const matchNow = async () => (await player.send("match:watch", { id }).catch(() => ({}))).match;

    for (const node of cluster.nodes) {
      expect(await node.kill("SIGTERM")).toBe(0);
      await eventually(matchNow).toMatchObject({ turn: 0 });
      const { version, position } = await matchNow();
      await player.must("match:move", {
        id,
        version,
        move: `${position.split(" ").indexOf("1")}:0`,
      });
      await node.start();
    }
    await eventually(matchNow).toMatchObject({ version: 5, turn: 0 });
  },
);
