import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { MISSING_PROGRAMS } from "./apps/server/src/testing/programs.ts";

const ENGINE_SOURCE = fileURLToPath(new URL("packages/engine/src", import.meta.url));
const SERVER = "apps/server/src";
const CLUSTER_TESTS = `${SERVER}/cluster/*.test.ts`;
/** All that reads or writes the database is tested on both kinds. */
const STORAGE_TESTS = `${SERVER}/{storage,releases,matches,players,presence,lobby,classes}/*.test.ts`;

// These only catch a hang: no test measures speed.
const patience = { testTimeout: 120_000, hookTimeout: 60_000 };
const everywhere = {
  name: "default",
  include: ["{apps,packages}/*/src/**/*.test.ts"],
  exclude: [CLUSTER_TESTS],
};
const withServices = {
  name: "postgres",
  include: [STORAGE_TESTS, CLUSTER_TESTS],
  globalSetup: `${SERVER}/testing/shared-postgres.ts`,
};

const isWhole = MISSING_PROGRAMS.length === 0;
const leftOut = `Left out, for want of ${MISSING_PROGRAMS.join(", ")}:
  ${STORAGE_TESTS} on PostgreSQL (they still run on SQLite)
  ${CLUSTER_TESTS}`;
if (!isWhole && process.env.CI) throw new Error(`CI must run every test. ${leftOut}`);
if (!isWhole) process.once("exit", () => console.warn(leftOut));

export default defineConfig({
  test: {
    globalSetup: `${SERVER}/testing/bundle.ts`,
    projects: (isWhole ? [everywhere, withServices] : [everywhere]).map((test) => ({
      resolve: { alias: { "@lastmove/engine": ENGINE_SOURCE } },
      test: { ...patience, ...test },
    })),
  },
});
