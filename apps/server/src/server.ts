import type { AddressInfo } from "node:net";
import type { Site } from "@lastmove/protocol";
import { COMMAND_SCHEMAS, ID_SCHEMA } from "@lastmove/protocol/schemas";
import type { Logger } from "pino";
import { startApp } from "./app";
import { SolverPool } from "./features/bots";
import type { Kernel } from "./kernel";
import { NO_BUS } from "./platform/bus/bus";
import { joinCluster } from "./platform/cluster/cluster";
import { closeDatabase, type DatabaseLocation, openDatabase } from "./platform/database/database";
import { FairQueue } from "./platform/limits/fair-queue";
import { RateLimits } from "./platform/limits/rate-limits";
import { REAL_TIME, type Time } from "./platform/time/time";
import { Dispatcher } from "./transport/dispatcher";
import { originCheck } from "./transport/guards/origin";
import { proxyTrust } from "./transport/guards/proxies";
import { networkAddresses } from "./transport/http/addresses";
import { servePages } from "./transport/http/pages";
import { checkPortIsFree } from "./transport/http/port";
import { serveRoutes } from "./transport/http/routes";
import { closeHttpServer, createHttpServer, type HttpServer } from "./transport/http/server";
import { Sockets } from "./transport/sockets/sockets";

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly database: DatabaseLocation;
  readonly redisUrl?: string | undefined;
  /** The exported pages. Without them only the API and the sockets are served. */
  readonly pagesFolder: string | undefined;
  readonly botWorker: URL;
  /** Origins other than the server's own whose pages may use it. */
  readonly origins: readonly string[];
  /** The addresses whose `X-Forwarded-` headers are believed. */
  readonly proxies: readonly string[];
  readonly rateLimits: boolean;
  readonly site?: Site;
  readonly logger: Logger;
  readonly metrics?: { readonly host: string; readonly port: number } | undefined;
  readonly time?: Time;
}

export interface RunningServer {
  readonly port: number;
  readonly metricsPort: number | undefined;
  readonly tidy: Kernel["tidy"];
  close(): Promise<void>;
}

/** Puts the app behind its routes and sockets, and starts listening. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  const { database, redisUrl, logger } = settings;
  // If an older version is still serving there, its database must not be migrated under it.
  await checkPortIsFree(settings.host, settings.port);
  const db = await openDatabase(database);
  const isOwnOrigin = originCheck(settings.origins);
  const isProxy = proxyTrust(settings.proxies);
  const scheduler = new FairQueue();
  const solver = new SolverPool(settings.botWorker);
  const cluster =
    "url" in database
      ? await joinCluster({ databaseUrl: database.url, redisUrl, db, logger })
      : undefined;
  const limits = new RateLimits(settings.rateLimits, cluster?.rateCounts);
  const sockets = new Sockets({ isOwnOrigin, isProxy, logger, bus: cluster?.bus ?? NO_BUS });
  const port = (): number => (http.server.address() as AddressInfo).port;
  const { clock, kernel, features, stop } = await startApp({
    db,
    time: settings.time ?? cluster?.time ?? REAL_TIME,
    random: Math.random,
    addresses: () => networkAddresses(settings.host, port()),
    solver,
    limits,
    logger,
    rooms: sockets,
    cluster,
    site: settings.site,
  });

  const identify = kernel.tokens.identify.bind(kernel.tokens);
  const http: HttpServer = await createHttpServer({
    logger,
    isOwnOrigin,
    isProxy,
    clock,
    limits,
    identify,
  });
  serveRoutes(http, { features, limits, scheduler });
  if (settings.pagesFolder !== undefined) {
    await servePages(
      http,
      settings.pagesFolder,
      async (id, address) => {
        if ((await limits.spend("anonymous", address)) || !ID_SCHEMA.safeParse({ id }).success)
          return undefined;
        const record = await scheduler.run(address, () => kernel.access.read(id, undefined));
        return record.ok ? record.value.match : undefined;
      },
      settings.site?.school,
    );
  }

  const metrics =
    settings.metrics &&
    new (await import("./platform/operations/metrics")).Metrics(Object.keys(COMMAND_SCHEMAS));
  if (metrics) {
    metrics.gauge("connections", "Open sockets", () => sockets.io.sockets.sockets.size);
    metrics.gauge("cached_matches", "Matches held in memory", () => kernel.matches.cached.matches);
    metrics.gauge(
      "cached_match_bytes",
      "Roughly what they take",
      () => kernel.matches.cached.bytes,
    );
    metrics.gauge("waiting_searches", "Searches that wait for a thread", () => solver.waiting);
    metrics.gauge("database_up", "1 while heartbeats are written", () => +clock.isRunning);
    if (cluster) metrics.gauge("redis_up", "1 while Redis is connected", () => +cluster.hasRedis());
    metrics.countRequests(http);
  }
  const metricsPort = settings.metrics && (await metrics?.listen(settings.metrics));
  sockets.serve(http.server, {
    identify,
    sessions: kernel.sessions,
    dispatcher: new Dispatcher({ features, limits, scheduler, logger }),
    count: metrics?.countCommand,
  });
  await http.listen({ host: settings.host, port: settings.port });

  return {
    port: port(),
    metricsPort,
    tidy: kernel.tidy,
    async close() {
      await closeHttpServer(http, sockets.close());
      await stop();
      await solver.close();
      await Promise.all([cluster?.leave(), metrics?.close()]);
      await closeDatabase(db, database);
    },
  };
}
