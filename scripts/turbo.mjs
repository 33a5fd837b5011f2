// Runs a Turborepo task, first installing the dependencies if the lockfile has changed since they
// were installed. Plain JavaScript, because on a fresh clone there is nothing here but Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.installed-lockfile";
/** @type {NodeJS.ProcessEnv} */
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", NEXT_TELEMETRY_DISABLED: "1" };

/** @type {(command: string) => void} */
const run = (command) => {
  const { status } = spawnSync(command, { stdio: "inherit", shell: true, env });
  if (status !== 0) process.exit(status ?? 1);
};

// npm 10 runs `prepare` for `npm pack` even when told to run no scripts.
if (env.npm_lifecycle_event === "prepare" && env.npm_config_ignore_scripts === "true")
  process.exit();

const lockfile = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
// npm runs `prepare` at the end of an install, which is how one from a git URL gets built.
const isJustInstalled = ["install", "ci"].includes(env.npm_command ?? "");
if (!isJustInstalled && (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== lockfile))
  run("npm ci --include=dev --ignore-scripts --no-audit");
writeFileSync(STAMP, lockfile);
run(`turbo run ${process.argv.slice(2).join(" ")}`);
