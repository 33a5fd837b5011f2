import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.ts"],
    globalSetup: "apps/server/src/testing/bundle.ts",
    // These only catch a hang: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
