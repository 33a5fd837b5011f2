import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { BotPool } from "./bots/pool";
import { classRoutes } from "./classes/routes";
import { playerRoom } from "./commands/command";
import { type Core, startCore } from "./core";
import { originCheck } from "./guards/origin";
import { RateLimits } from "./guards/rate-limits";
import { networkAddresses } from "./http/addresses";
import { type App, createApp } from "./http/app";
import { servePages } from "./http/pages";
import { matchRoutes } from "./matches/routes";
import { playerRoutes } from "./players/routes";
import { createSockets, serveSockets } from "./sockets/sockets";
import { openDatabase } from "./storage/database";
import { REAL_TIME, type Time } from "./time/time";

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly dataFolder: string;
  /** The exported pages. Without them only the API and the sockets are served. */
  readonly pagesFolder: string | undefined;
  readonly botWorker: URL;
  /** Origins other than the server's own whose pages may use it. */
  readonly origins: readonly string[];
  readonly rateLimits: boolean;
  readonly time?: Time;
}

export interface RunningServer {
  readonly port: number;
  readonly tidy: Core["tidy"];
  close(): Promise<void>;
}

/** Puts the core behind its routes and sockets, and starts listening. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  const logger = pino({ level: process.env.LOG_LEVEL ?? "warn" }, process.stderr);
  const db = await openDatabase(settings.dataFolder);
  const limits = new RateLimits(settings.rateLimits);
  const isOwnOrigin = originCheck(settings.origins);
  const bots = new BotPool(settings.botWorker);
  const io = createSockets(isOwnOrigin);
  const port = (): number => (app.server.address() as AddressInfo).port;
  const core = await startCore({
    db,
    time: settings.time ?? REAL_TIME,
    random: Math.random,
    addresses: () => networkAddresses(settings.host, port()),
    bots,
    limits,
    logger,
    outlet: (room, event, ...news) => io.to(room).emit<string>(event, ...news),
  });

  const app: App = await createApp({ logger, isOwnOrigin, players: core.players, limits });
  playerRoutes(app, {
    core,
    limits,
    disconnect: (playerId) => io.in(playerRoom(playerId)).disconnectSockets(true),
  });
  matchRoutes(app, core);
  classRoutes(app, core);
  if (settings.pagesFolder !== undefined) await servePages(app, settings.pagesFolder);
  serveSockets(io, app.server, core, logger);
  await app.listen({ host: settings.host, port: settings.port });

  return {
    port: port(),
    tidy: core.tidy,
    async close() {
      io.engine.close();
      await app.close();
      await core.stop();
      await bots.close();
      await db.destroy();
    },
  };
}
