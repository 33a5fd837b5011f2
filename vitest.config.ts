import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { CAN_FAULT_DISK, MISSING_PROGRAMS } from "./apps/server/src/testing/programs.ts";

const ENGINE_SOURCE = fileURLToPath(new URL("packages/engine/src", import.meta.url));
const WEB_SOURCE = fileURLToPath(new URL("apps/web/src", import.meta.url));
const SERVER = "apps/server/src";
const CLUSTER_TESTS = `${SERVER}/platform/cluster/*.test.ts`;
const DISK_TESTS = `${SERVER}/platform/database/faulty-disk.test.ts`;
/** All that reads or writes the database is tested on both kinds. */
const STORAGE_TESTS = `${SERVER}/{platform/database,releases,kernel/*,features/{accounts,arenas,classes,duels,lobby,moderation,progress,ratings}}/*.test.ts`;

// These only catch a hang: no test measures speed.
const patience = { testTimeout: 120_000, hookTimeout: 60_000 };
const sharedProcesses = { isolate: false, setupFiles: `${SERVER}/testing/fresh-modules.ts` };
const everywhere = {
  name: "default",
  include: ["{apps,packages}/*/src/**/*.test.ts", "checks/*.test.ts"],
  exclude: [CLUSTER_TESTS, ...(CAN_FAULT_DISK ? [] : [DISK_TESTS])],
};
const withServices = {
  name: "postgres",
  include: [STORAGE_TESTS, CLUSTER_TESTS],
  exclude: [DISK_TESTS, `${SERVER}/platform/database/sqlite.test.ts`],
  globalSetup: `${SERVER}/testing/shared-postgres.ts`,
};
/** For `npm run test:fast`: nothing that needs a server, and none of the longest searches. */
const fast = {
  name: "fast",
  include: ["{apps/web,packages/*}/src/**/*.test.ts", "checks/*.test.ts"],
  exclude: ["packages/engine/src/{puzzles/*,games/cram/*,fresh/deal,catalogue/misere}.test.ts"],
};

const hasServices = MISSING_PROGRAMS.length === 0;
if (!hasServices)
  leaveOut(`Left out, for want of ${MISSING_PROGRAMS.join(", ")}:
  ${STORAGE_TESTS} on PostgreSQL (they still run on SQLite)
  ${CLUSTER_TESTS}`);
if (!CAN_FAULT_DISK) leaveOut(`Left out, for want of Linux and a C compiler: ${DISK_TESTS}`);

function leaveOut(notice: string): void {
  if (process.env.CI) throw new Error(`CI must run every test. ${notice}`);
  process.once("exit", () => console.warn(notice));
}

/** Starts the files that wait for real clocks first, so that the run does not end with idle cores. */
class WaitingFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): number =>
      [
        moduleId.includes("/platform/cluster/"),
        project.name === withServices.name,
        moduleId.includes(`${SERVER}/platform/`),
        moduleId.includes(SERVER),
        true,
      ].indexOf(true);
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

const wholeSuite = hasServices ? [everywhere, withServices] : [everywhere];

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: mode === "fast" ? [] : `${SERVER}/testing/bundle.ts`,
    // Much of a server test is waiting, so there are more workers than cores.
    maxWorkers: availableParallelism() + (mode === "fast" ? 0 : 2),
    sequence: { sequencer: WaitingFirst },
    projects: (mode === "fast" ? [fast] : wholeSuite).map((test) => ({
      resolve: { alias: { "@lastmove/engine": ENGINE_SOURCE, "@": WEB_SOURCE } },
      test: { ...patience, ...sharedProcesses, ...test },
    })),
  },
}));
