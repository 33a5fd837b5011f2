import { fileURLToPath } from "node:url";
import { renderANSI } from "uqr";
import { addressOf, EVERY_NETWORK, LOOPBACK, networkAddresses } from "../http/addresses";
import { type RunningServer, startServer } from "../server";

export interface ServeFlags {
  readonly port: number;
  readonly data: string;
  readonly lan?: boolean;
  readonly host?: string;
  readonly origin: readonly string[];
  readonly pages: boolean;
}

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

  console.log(
    `Lastmove is at ${addressOf(host === LOOPBACK || host === EVERY_NETWORK ? "localhost" : host, server.port)}`,
  );
  const [first, ...others] = networkAddresses(host, server.port);
  if (first !== undefined)
    console.log(`On your network: ${[first, ...others].join(" or ")}
${renderANSI(first, { border: 2 })}`);
  else if (host === EVERY_NETWORK)
    console.log("This machine is on no network, so no other device can reach it yet.");
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => server.close().finally(() => process.exit()));
  }
}

function causeOf(error: unknown, { port }: ServeFlags): string {
  if (!(error instanceof Error)) return String(error);
  const isTaken = "code" in error && error.code === "EADDRINUSE";
  return isTaken ? `Port ${port} is in use: choose another with --port or PORT.` : error.message;
}
