/** Preloaded into every server with `node --import`, so that all are read in the same way. */
import { writeFileSync } from "node:fs";
import type { Session } from "node:inspector/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";

export type Question =
  | { readonly ask: "usage" | "usage-after-gc" | "start-profile" }
  | { readonly ask: "skip"; readonly ms: number }
  | { readonly ask: "save-profile"; readonly file: string };

export interface Usage {
  /** User and system time of all threads. */
  readonly cpuMicros: number;
  /** The main thread's heap, and the buffers that it holds. */
  readonly heapBytes: number;
  readonly rssBytes: number;
}

const COLLECTIONS = 3;
let profiler: Session | undefined;
let skippedMs = 0;

async function collectGarbage(): Promise<void> {
  if (gc === undefined) throw new Error("The probe needs --expose-gc.");
  for (let pass = 0; pass < COLLECTIONS; pass++) {
    gc();
    // Buffers are freed, and pages given back, in the background.
    await sleep(50);
  }
}

async function startProfile(): Promise<void> {
  profiler = new (await import("node:inspector/promises")).Session();
  profiler.connect();
  await profiler.post("Profiler.enable");
  await profiler.post("Profiler.start");
}

async function saveProfile(file: string): Promise<void> {
  if (profiler === undefined) throw new Error("No profile was started.");
  const { profile } = await profiler.post("Profiler.stop");
  profiler.disconnect();
  writeFileSync(file, JSON.stringify(profile));
}

async function answer(question: Question): Promise<Usage> {
  if (question.ask === "usage-after-gc") await collectGarbage();
  if (question.ask === "skip") skippedMs += question.ms;
  if (question.ask === "start-profile") await startProfile();
  if (question.ask === "save-profile") await saveProfile(question.file);
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { cpuMicros: user + system, heapBytes: heapUsed + external, rssBytes: rss };
}

// Worker threads inherit the preload.
if (isMainThread) {
  // The server takes hold of `Date.now` as it loads, so this cannot wait for the first skip.
  if (process.env.BENCH_SKIPS_TIME) {
    const realNow = Date.now;
    Date.now = (): number => realNow() + skippedMs;
  }
  process.on("message", async (question: Question) => process.send?.(await answer(question)));
  // No server outlives its driver.
  process.on("disconnect", () => process.exit(1));
}
