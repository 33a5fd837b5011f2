import { setTimeout as sleep } from "node:timers/promises";
import type { Contender } from "../contenders/contender";
import { lastmove, openLastmoveTable } from "../contenders/lastmove";
import { LiveMatch } from "../load/live-match";
import { flatOut, paced } from "../load/pace";
import { type Cluster, withCluster } from "../process/cluster";
import type { Server } from "../process/server";
import { median, percentile } from "../report/statistics";
import type { Figures } from "../report/table";
import { cycle } from "../waiting";
import { interleave, type Scenario } from "./scenario";

const FULL = { matches: 200, warmUpEach: 100, movesEach: 100, seconds: 4 };
const QUICK = { matches: 20, warmUpEach: 10, movesEach: 20, seconds: 0.5 };
const PER_SECOND = 400;

/** Each match has its players on two neighbouring nodes, so every move crosses the bus. */
async function openMatches(nodes: readonly Server[], count: number): Promise<LiveMatch[]> {
  const matches: LiveMatch[] = [];
  for (const [at, { clients }] of nodes.entries()) {
    const across: Contender = {
      ...lastmove,
      openTable: (own, listeners) =>
        openLastmoveTable([own, cycle(nodes, at + 1).clients], listeners),
    };
    matches.push(...(await LiveMatch.openMany(across, clients, count / nodes.length)));
  }
  return matches;
}

async function trial({ nodes, servicesCpuMicros }: Cluster, size: typeof FULL): Promise<Figures> {
  const nodesCpuMicros = async (): Promise<number> =>
    (await Promise.all(nodes.map((node) => node.usage()))).reduce(
      (sum, { cpuMicros }) => sum + cpuMicros,
      0,
    );
  const matches = await openMatches(nodes, size.matches);
  await flatOut(matches, size.warmUpEach);
  const before = { nodes: await nodesCpuMicros(), services: servicesCpuMicros() };
  const moves = await flatOut(matches, size.movesEach);
  const costs = {
    "CPU per move, all nodes, µs": ((await nodesCpuMicros()) - before.nodes) / moves,
    "CPU per move, PostgreSQL and Redis, µs": (servicesCpuMicros() - before.services) / moves,
  };
  const latencies = await paced(matches, PER_SECOND, size.seconds);
  return {
    ...costs,
    [`At ${PER_SECOND} moves a second: median, ms`]: median(latencies),
    "p99, ms": percentile(latencies, 99),
  };
}

export const nodes: Scenario = async ({ stage, rounds, quick }) => {
  const size = quick ? QUICK : FULL;
  const sqlite = { name: "SQLite", count: 0 };
  const subjects = [sqlite, ...[1, 2, 4].map((count) => ({ name: `PostgreSQL, ${count}`, count }))];
  return {
    title: `${size.matches} matches flat out, by the database and the number of nodes`,
    baseline: sqlite.name,
    columns: await interleave(rounds, subjects, ({ count }) =>
      count === 0
        ? stage.withServer(lastmove, (server) =>
            trial({ nodes: [server], servicesCpuMicros: () => Number.NaN }, size),
          )
        : withCluster(count, stage.newFolder(), (cluster) => trial(cluster, size)),
    ),
  };
};

/** Two nodes play, and a third has nobody in their matches. */
async function idleTrial(nodes: readonly Server[], size: typeof FULL): Promise<Figures> {
  const [player, idle] = [cycle(nodes, 0), cycle(nodes, 2)];
  const matches = await openMatches(nodes.slice(0, 2), size.matches);
  await flatOut(matches, size.warmUpEach);
  const busy = await idle.measure(() => player.measure(() => flatOut(matches, 2 * size.movesEach)));
  const quiet = await idle.measure(() => sleep(1000 * busy.seconds));
  const moves = busy.value.value;
  return {
    "The third node's CPU while nobody moves, ms a second": quiet.cpuMicros / 1000 / quiet.seconds,
    "While the others play flat out": busy.cpuMicros / 1000 / busy.seconds,
    "Its whole CPU then, per move, µs": busy.cpuMicros / moves,
    "A playing node's, µs": busy.value.cpuMicros / moves,
  };
}

export const idleNode: Scenario = async ({ stage, rounds, quick }) => ({
  title: "A node that has nobody in the matches",
  columns: await interleave(rounds, [{ name: "PostgreSQL, 3" }], () =>
    withCluster(3, stage.newFolder(), (cluster) => idleTrial(cluster.nodes, quick ? QUICK : FULL)),
  ),
});
