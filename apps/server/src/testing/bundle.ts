import { execFileSync } from "node:child_process";

/** Vitest's global setup: the tests start the real command and real worker threads. */
export default function bundle() {
  execFileSync(process.execPath, ["bundle.mjs"], {
    cwd: new URL("../..", import.meta.url),
    stdio: "inherit",
  });
}
