import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findBrowser } from "./e2e/support/browser";

export default defineConfig({
  testDir: "e2e",
  tsconfig: "e2e/tsconfig.json",
  build: { external: ["**/dist/**"] },
  // More than the cores, to use the time in which a test waits.
  workers: availableParallelism() + 1,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  // These only catch a hang: no test measures speed.
  timeout: 150_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: findBrowser(),
      // A name that is not localhost, so that a page served under it is not a secure context.
      args: [
        "--host-resolver-rules=MAP classroom.test 127.0.0.1",
        "--no-proxy-server",
        "--disable-quic",
        // Once a page has chimed, audio output would use CPU for as long as the page is open.
        "--disable-audio-output",
      ],
    },
  },
});
