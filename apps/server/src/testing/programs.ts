import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian keeps PostgreSQL's programs, and nginx, off a user's PATH. */
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export function findProgram(name: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")).reverse(),
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
  ]
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** The faulty disk is a library that is compiled, and preloaded as Linux allows. */
export const CAN_FAULT_DISK: boolean =
  process.platform === "linux" && findProgram("cc") !== undefined;

export const MISSING_PROGRAMS: readonly string[] = [
  "postgres",
  "redis-server",
  "nginx",
  "openssl",
].filter((name) => findProgram(name) === undefined);
