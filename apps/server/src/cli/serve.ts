import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { type RunningServer, startServer } from "../server";

export interface ServeFlags {
  readonly port: number;
  readonly data: string;
  readonly lan?: boolean;
  readonly host?: string;
  readonly origin: readonly string[];
  readonly pages: boolean;
}

const EVERY_NETWORK = "0.0.0.0";
const LOOPBACK = "127.0.0.1";

export async function serve(flags: ServeFlags): Promise<void> {
  const host = flags.host ?? (flags.lan ? EVERY_NETWORK : LOOPBACK);
  let server: RunningServer;
  try {
    if (process.env.DATABASE_URL || process.env.REDIS_URL) {
      throw new Error(
        "This version runs on one machine with SQLite. Unset DATABASE_URL and REDIS_URL.",
      );
    }
    server = await startServer({
      host,
      port: flags.port,
      dataFolder: flags.data,
      origins: flags.origin,
      rateLimits: process.env.LASTMOVE_RATE_LIMITS !== "off",
      // Both are found from the bundle in dist/.
      pagesFolder: flags.pages
        ? fileURLToPath(new URL("../../web/out", import.meta.url))
        : undefined,
      botWorker: new URL("./bot-worker.js", import.meta.url),
    });
  } catch (error) {
    console.error(`Lastmove could not start. ${causeOf(error, flags)}`);
    process.exit(1);
  }

  console.log(`Lastmove is at ${addressesOf(host, server.port).join("\n           and ")}`);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => server.close().finally(() => process.exit()));
  }
}

function causeOf(error: unknown, { port }: ServeFlags): string {
  if (!(error instanceof Error)) return String(error);
  const isTaken = "code" in error && error.code === "EADDRINUSE";
  return isTaken ? `Port ${port} is in use: choose another with --port or PORT.` : error.message;
}

function addressesOf(host: string, port: number): string[] {
  const onLan = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  const hosts =
    host === EVERY_NETWORK ? ["localhost", ...onLan] : [host === LOOPBACK ? "localhost" : host];
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}`);
}
