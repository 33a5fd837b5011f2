import { applyLobbyChanges } from "@lastmove/protocol";
import { expect, test } from "vitest";
import { FakeTime } from "../../testing/fake-time";
import { useSite } from "../../testing/site";

const time = new FakeTime();
const site = useSite({ time });

async function follower(client) {
  const copy = { client, received: [], wholes: 0 };
  client.socket.on("lobby:state", () => copy.wholes++);
  client.socket.on("lobby:changes", (changes) => copy.received.push(changes));
  const { lobby } = await client.must("lobby:watch", { on: true, changes: true });
  return Object.assign(copy, { lobby: () => copy.received.reduce(applyLobbyChanges, lobby) });
}

/** Publishes, and checks each copy against the whole lobby that its player would be given. */
async function expectTrue(...copies) {
  await time.advance(400);
  for (const { client, lobby } of copies) {
    await client.must("match:unwatch", { id: "none" });
    const whole = await site.connect(client.guest).must("lobby:watch", { on: true });
    expect(lobby()).toEqual(whole.lobby);
  }
}

test("changes keep every copy true, whenever it began and whoever it may not see", async () => {
  const { host: blocker, friend: pest, id: met } = await site.pair("nim 5");
  await blocker.http("/api/me/blocks", "POST", { match: met, seat: 1 });
  const early = await follower(site.connect());
  const challenge = await pest.create("nim 7", { opponent: "anyone" });
  await expectTrue(early);
  const own = await follower(blocker);
  expect([early, own].map(({ lobby }) => lobby().challenges.length)).toEqual([1, 0]);

  const { host, friend, id } = await site.pair("nim 9");
  const late = await follower(await site.guest());
  await expectTrue(early, own, late);

  await host.must("match:move", { id, version: 2, move: "1:8" });
  await expectTrue(early, own, late);
  expect(early.received.at(-1)).toEqual({
    live: { entries: [expect.objectContaining({ id, position: "nim 8" })] },
  });
  const count = early.received.length;
  await expectTrue(early);
  expect(early.received).toHaveLength(count);
  expect(JSON.stringify(own.received)).not.toContain(challenge.id);

  await pest.must("match:abort", challenge);
  await friend.must("match:resign", { id });
  await blocker.must("match:resign", { id: met });
  await expectTrue(early, own, late);
  expect(late.lobby()).toEqual({ challenges: [], live: [], featured: null });
  expect([early, own, late].map(({ wholes }) => wholes)).toEqual([0, 0, 0]);
});

test("leaving the lobby holds, even when it is sent before entering is answered", async () => {
  const visitor = site.connect();
  const heard = [];
  visitor.socket.onAny((event) => heard.push(event));
  await Promise.all([true, false].map((on) => visitor.must("lobby:watch", { on, changes: true })));
  await site.pair("nim 4");
  await time.advance(400);
  await visitor.must("match:unwatch", { id: "none" });
  expect(heard).toEqual([]);
});
