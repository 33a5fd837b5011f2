import type { Logger } from "pino";
import { type Bus, NO_BUS } from "../bus/bus";
import { connectPostgres, type Database } from "../database/database";
import { newId } from "../database/ids";
import { SharedCounts } from "../limits/shared-counts";
import { AdvisoryLocks } from "../locks/advisory-locks";
import type { Locks } from "../locks/locks";
import { DatabaseTime } from "../time/database-time";
import { startJobs } from "../time/jobs";
import { MINUTE_MS, type Time } from "../time/time";
import { Peers, PING_MS } from "./peers";

/** One for the service clock, and one for presence. */
const HEARTBEAT_CONNECTIONS = 2;

/** What a node has in common with the others on its PostgreSQL database. No node owns anything. */
export interface Cluster {
  readonly time: Time;
  readonly locks: Locks;
  readonly bus: Bus;
  readonly peers: Peers;
  readonly rateCounts: SharedCounts;
  /** Connections apart from those that serve commands, so that a busy node is never taken for a dead one. */
  readonly heartbeatDb: Database;
  hasRedis(): boolean;
  leave(): Promise<void>;
}

interface ClusterDeps {
  readonly databaseUrl: string;
  readonly redisUrl: string | undefined;
  readonly db: Database;
  readonly logger: Logger;
}

export async function joinCluster({
  databaseUrl,
  redisUrl,
  db,
  logger,
}: ClusterDeps): Promise<Cluster> {
  const heartbeatDb = connectPostgres(databaseUrl, HEARTBEAT_CONNECTIONS);
  const time = new DatabaseTime(heartbeatDb);
  await time.synchronise();
  const locks = new AdvisoryLocks(databaseUrl);
  // Loaded only when needed, so that a server without Redis starts sooner.
  const redis =
    redisUrl === undefined
      ? undefined
      : (await import("../bus/redis")).connectRedis(redisUrl, logger);
  const bus = redis ?? NO_BUS;
  const peers = new Peers(newId(), bus, () => time.now());
  const rateCounts = new SharedCounts(db, time);
  const stopJobs = startJobs(time, logger, {
    "keep the locks": [1_000, () => locks.keepAlive()],
    "set the clock": [5_000, () => time.synchronise()],
    "ping the other nodes": [PING_MS, async () => peers.ping()],
    "expire rate counts": [MINUTE_MS, () => rateCounts.expire()],
  });
  return {
    time,
    locks,
    bus,
    peers,
    rateCounts,
    heartbeatDb,
    hasRedis: () => redis?.isConnected() ?? false,
    async leave() {
      stopJobs();
      redis?.close();
      await Promise.all([locks.close(), heartbeatDb.destroy()]);
    },
  };
}
