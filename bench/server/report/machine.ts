import { closeSync, fsyncSync, openSync, statfsSync, writeSync } from "node:fs";
import { arch, availableParallelism, cpus, loadavg, release, totalmem, type } from "node:os";
import { join } from "node:path";
import { figure, median, percentile } from "./statistics";

/** Linux's numbers for tmpfs and ramfs. */
const IN_MEMORY = [0x01021994, 0x858458f6];
const SYNCS = 200;

export const isInMemory = (folder: string): boolean => IN_MEMORY.includes(statfsSync(folder).type);

/** Milliseconds to append a page and make it durable, which is the least that a commit costs. */
function syncTimes(folder: string): number[] {
  const file = openSync(join(folder, "fsync"), "w");
  const page = Buffer.alloc(4096, 1);
  const times = Array.from({ length: SYNCS }, () => {
    const began = performance.now();
    writeSync(file, page);
    fsyncSync(file);
    return performance.now() - began;
  });
  closeSync(file);
  return times;
}

export function describeMachine(dataFolder: string): string {
  const syncs = syncTimes(dataFolder);
  return [
    `- ${availableParallelism()} cores of ${cpus()[0]?.model ?? "an unknown processor"}, ${figure(totalmem() / 2 ** 30)} GiB`,
    `- ${type()} ${release()} ${arch()}, Node ${process.version}; load average ${figure(loadavg()[0] ?? 0)} at the start`,
    `- A 4 kB append and fsync: median ${figure(median(syncs))} ms, p99 ${figure(percentile(syncs, 99))} ms`,
  ].join("\n");
}
