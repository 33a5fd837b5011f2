import { rmSync } from "node:fs";
import { join } from "node:path";
import { createLogger } from "../../apps/server/src/platform/operations/logger";
import { FakeTime } from "../../apps/server/src/testing/fake-time";
import { scratchFolder } from "../../apps/server/src/testing/process";
import { test as base, expect } from "./site";

/** A server in this process, whose time moves only when a test says. */
async function startOnFakeTime() {
  const [time, dataFolder] = [new FakeTime(), scratchFolder()];
  // Playwright would take seconds to load the source, in each of its processes.
  const { startServer } = await import("../../apps/server/dist/server.js");
  const running = await startServer({
    host: "127.0.0.1",
    port: 0,
    database: { file: join(dataFolder, "lastmove.db") },
    proxies: [],
    logger: createLogger("fatal"),
    pagesFolder: new URL("../../apps/web/out", import.meta.url).pathname,
    botWorker: new URL("../../apps/server/src/testing/bot-worker.mjs", import.meta.url),
    origins: [],
    rateLimits: true,
    time,
  });
  return {
    time,
    port: running.port,
    url: `http://127.0.0.1:${running.port}`,
    async dispose() {
      await running.close();
      rmSync(dataFolder, { recursive: true });
    },
  };
}

export const test = base.extend({
  server: async ({ sharedServer }, use) => use(await sharedServer(startOnFakeTime)),
});

/** Lets the server's sweeps run until the page shows what they send. */
export const swept = (server, assertion) =>
  expect(async () => {
    await server.time.advance(400);
    await assertion({ timeout: 300 });
  }).toPass();
