import { expect, test } from "vitest";
import { Peers } from "./peers";

function twoNodes() {
  const link = { now: 0, isUp: true, listeners: new Map() };
  const [here, there] = ["a", "b"].map((id) => {
    const bus = {
      connections: 2,
      topic: () => ({
        subscribe: (listener) => link.listeners.set(id, listener),
        publish: (ping) => link.isUp && link.listeners.get(id === "a" ? "b" : "a")(ping),
      }),
    };
    const peers = new Peers(id, bus, () => link.now);
    peers.setLive(["a", "b"]);
    return { bus, peers };
  });
  async function catchesUp(work = async () => {}) {
    let hasRun = false;
    link.now += 2_000;
    for (const { peers } of [here, there]) peers.ping();
    await here.peers.ifNewsWasMissed(() => {
      hasRun = true;
      return work();
    });
    return hasRun;
  }
  return { link, here, there, catchesUp };
}

test.each([
  ["the other node reconnects", ({ there }) => there.bus.connections++],
  ["this node reconnects", ({ here }) => here.bus.connections++],
  ["the other node dies", ({ here }) => here.peers.setLive(["a"])],
])("a node catches up once when %s", async (_, happen) => {
  const nodes = twoNodes();
  expect([await nodes.catchesUp(), await nodes.catchesUp()]).toEqual([true, false]);
  happen(nodes);
  expect([await nodes.catchesUp(), await nodes.catchesUp()]).toEqual([true, false]);
});

test("it catches up throughout a silence, once after it, and again if that fails", async () => {
  const { link, catchesUp } = twoNodes();
  await catchesUp();
  link.isUp = false;
  expect([await catchesUp(), await catchesUp()]).toEqual([true, true]);
  link.isUp = true;
  await expect(catchesUp(() => Promise.reject(new Error("down")))).rejects.toThrow("down");
  expect([await catchesUp(), await catchesUp()]).toEqual([true, false]);
});

test.each(["here", "there"])(
  "after a failure %s, a node catches up until a late commit must have been written",
  async (where) => {
    const nodes = twoNodes();
    await nodes.catchesUp();
    nodes[where].peers.noteFailure();
    const runs = [];
    for (let nth = 0; nth < 4; nth++) runs.push(await nodes.catchesUp());
    expect(runs).toEqual([true, true, true, false]);
  },
);

test("one live node is first", () => {
  const { here, there } = twoNodes();
  expect([here.peers.isFirst, there.peers.isFirst]).toEqual([true, false]);
  there.peers.setLive(["b"]);
  expect(there.peers.isFirst).toBe(true);
});
