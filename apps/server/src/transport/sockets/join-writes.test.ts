import { Socket } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { useSite } from "../../testing/site";

const site = useSite();

/** The text of each system call that writes several chunks to a socket. */
function spyOnWrites() {
  const spy = vi.spyOn(Socket.prototype, "_writev");
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.map(([chunks]) => chunks.map(({ chunk }) => chunk).join(""));
}

test("a move's event and its acknowledgement leave in one write, in that order", async () => {
  const { host, id } = await site.pair("nim 9");
  const writes = spyOnWrites();
  await host.must("match:move", { id, version: 2, move: "1:8" });
  expect(writes().filter((text) => text.includes('{"ok":true,"version":3}'))).toEqual([
    expect.stringMatching(/"match:event".*"ok":true/s),
  ]);
});

test.each([
  ["polls", ["polling"]],
  ["has upgraded from polling", ["polling", "websocket"]],
])("a client that %s gets both, in that order", async (_, transports) => {
  const { host, id } = await site.pair("nim 9");
  const tab = site.connect(host.guest, { transports });
  await tab.must("match:join", { id });
  await expect
    .poll(() => tab.socket.io.engine.transport.name, { timeout: 60_000 })
    .toBe(transports.at(-1));
  await tab.must("match:move", { id, version: 2, move: "1:8" });
  expect(tab.events).toMatchObject([{ type: "moved", version: 3 }]);
});
