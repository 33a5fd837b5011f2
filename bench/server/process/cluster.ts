import { readdirSync, readFileSync } from "node:fs";
import { Postgres, Redis, type Service } from "../../../apps/server/src/testing/services";
import { lastmove } from "../contenders/lastmove";
import { inLanes } from "../waiting";
import { Server } from "./server";

/** The unit of `/proc/<pid>/stat`. */
const TICK_MICROS = 10_000;

export interface Cluster {
  readonly nodes: readonly Server[];
  /** The CPU time of PostgreSQL and Redis so far. Only Linux gives it. */
  servicesCpuMicros(): number;
}

/** The parent's id, and the CPU ticks of a process and its ended children. */
function statOf(pid: string): { parent: number; ticks: number } {
  try {
    const fields = (readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1] ?? "")
      .split(" ")
      .map(Number);
    return {
      parent: fields[1] ?? 0,
      ticks: fields.slice(11, 15).reduce((sum, ticks) => sum + ticks, 0),
    };
  } catch {
    // It ended after it was listed.
    return { parent: 0, ticks: 0 };
  }
}

function cpuMicrosOf(services: readonly Service[]): number {
  if (process.platform !== "linux") return Number.NaN;
  const pids = services.map(({ child }) => child?.pid);
  let total = 0;
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    const { parent, ticks } = statOf(pid);
    if (pids.includes(Number(pid)) || pids.includes(parent)) total += ticks;
  }
  return total * TICK_MICROS;
}

/** Lends nodes that share a new PostgreSQL and a new Redis. */
export async function withCluster<Value>(
  size: number,
  unusedFolder: string,
  use: (cluster: Cluster) => Promise<Value>,
): Promise<Value> {
  const services = [new Postgres({ waitsForDisk: true }), new Redis()] as const;
  const nodes: Server[] = [];
  try {
    for (const service of services) await service.start();
    const env = { DATABASE_URL: services[0].url, REDIS_URL: services[1].url };
    await inLanes(size, size, async () =>
      nodes.push(await Server.start(lastmove.command(unusedFolder), env)),
    );
    return await use({ nodes, servicesCpuMicros: () => cpuMicrosOf(services) });
  } finally {
    await Promise.all(nodes.map((node) => node.stop()));
    await Promise.all(services.map((service) => service.dispose()));
  }
}
