import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { BotPlayer } from "./bots/bot-player";
import { BotPool } from "./bots/pool";
import { originCheck } from "./guards/origin";
import { RateLimits } from "./guards/rate-limits";
import { createApp } from "./http/app";
import { servePages } from "./http/pages";
import { matchCommands } from "./matches/commands";
import { MatchLists } from "./matches/lists";
import { MatchLog } from "./matches/log";
import { Matches } from "./matches/matches";
import { matchRoutes } from "./matches/routes";
import { Players } from "./players/players";
import { playerRoutes } from "./players/routes";
import { matchRoom } from "./sockets/rooms";
import { acceptCommands, createSockets } from "./sockets/sockets";
import { openDatabase } from "./storage/database";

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
}

export interface RunningServer {
  readonly port: number;
  close(): Promise<void>;
}

/** Puts the parts together and starts listening. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  const logger = pino({ level: process.env.LOG_LEVEL ?? "warn" }, process.stderr);
  const db = await openDatabase(settings.dataFolder);
  const players = new Players(db);
  const lists = new MatchLists(db);
  const matches = new Matches(new MatchLog(db));
  const limits = new RateLimits(settings.rateLimits);
  const isOwnOrigin = originCheck(settings.origins);
  const pool = new BotPool(settings.botWorker);
  const bot = new BotPlayer(matches, lists, pool, logger);

  const app = await createApp({ logger, isOwnOrigin, players, limits });
  playerRoutes(app, { players, matches, limits });
  matchRoutes(app, { matches, lists });
  if (settings.pagesFolder !== undefined) await servePages(app, settings.pagesFolder);

  const io = createSockets(app.server, { players, isOwnOrigin, logger });
  acceptCommands(io, matchCommands({ matches, players, pool }), { limits, logger });
  matches.on("event", (event) => io.to(matchRoom(event.id)).emit("match:event", event));
  matches.on("renamed", (news) => io.to(matchRoom(news.id)).emit("match:renamed", news));

  await app.listen({ host: settings.host, port: settings.port });
  bot.start();

  return {
    port: (app.server.address() as AddressInfo).port,
    async close() {
      bot.stop();
      io.engine.close();
      await app.close();
      await matches.settled();
      await pool.close();
      await db.destroy();
    },
  };
}
