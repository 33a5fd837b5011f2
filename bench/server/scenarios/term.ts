import type { Contender } from "../contenders/contender";
import { lastmove } from "../contenders/lastmove";
import { SchoolClass, WEEK_MS } from "../load/school-class";
import type { Server } from "../process/server";
import type { Figures } from "../report/table";
import { cycle, inLanes } from "../waiting";
import { interleave, type Scenario } from "./scenario";

const FULL = { pupils: 120, weeks: 30, reads: 100 };
const QUICK = { pupils: 6, weeks: 3, reads: 5 };
/** A trial is short enough for one collection to sway it, so there are more of them. */
const TRIALS_A_ROUND = 4;
const SKIPPING_TIME: Contender = { ...lastmove, env: { BENCH_SKIPS_TIME: "on" } };

const PAGES: Readonly<Record<string, (taught: SchoolClass) => Promise<string>>> = {
  "The view": (taught) => taught.view(),
  "The homework list": (taught) => taught.read("homework"),
  "The progress grid": (taught) => taught.read("progress"),
  "One pupil's page": (taught) => taught.read("pupils/1"),
};

interface Subject {
  readonly name: string;
  readonly server: Server;
  readonly taught: SchoolClass;
}

async function teach(server: Server, pupils: number, weeks: number): Promise<SchoolClass> {
  const taught = await SchoolClass.enrol(server.clients, pupils);
  for (let week = 0; week < weeks; week++) {
    if (week > 0) await server.skip(WEEK_MS);
    await taught.playWeek();
  }
  await taught.checkRecords();
  return taught;
}

async function readPages({ server, taught }: Subject, reads: number): Promise<Figures> {
  const figures: Record<string, number> = {};
  for (const [page, read] of Object.entries(PAGES)) {
    const { value, cpuMicros } = await server.measure(() => inLanes(reads, 1, () => read(taught)));
    figures[`${page}, CPU ms`] = cpuMicros / reads / 1000;
    figures[`${page}, kB`] = Buffer.byteLength(cycle(value, 0)) / 1000;
  }
  return figures;
}

/**
 * An old class and a new one take turns on one server, so that only their age differs. A query that scanned a
 * whole table would slow both alike, so a new class on an empty server takes its turn too.
 */
export const term: Scenario = ({ stage, rounds, quick }) => {
  const { pupils, weeks, reads } = quick ? QUICK : FULL;
  return stage.withServer(SKIPPING_TIME, (server) =>
    stage.withServer(SKIPPING_TIME, async (empty) => {
      const old = await teach(server, pupils, weeks);
      const subjects: Subject[] = [
        { name: "week 1", server, taught: await teach(server, pupils, 1) },
        { name: `week ${weeks}`, server, taught: old },
        { name: "week 1, alone", server: empty, taught: await teach(empty, pupils, 1) },
      ];
      // Not counted, since the JIT compiler has yet to meet these reads.
      for (const subject of subjects) await readPages(subject, 3 * reads);
      return {
        title: `The teacher's pages, for ${pupils} pupils`,
        columns: await interleave(rounds * TRIALS_A_ROUND, subjects, (subject) =>
          readPages(subject, reads),
        ),
        baseline: "week 1",
      };
    }),
  );
};
