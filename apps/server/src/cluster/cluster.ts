import type { Logger } from "pino";
import type { Server } from "socket.io";
import type { Database } from "../storage/database";
import { startChores } from "../time/chores";
import { DatabaseTime } from "../time/database-time";
import type { Time } from "../time/time";
import { AdvisoryLocks } from "./advisory-locks";
import type { Locks } from "./locks";
import { NO_PEERS, type Peers } from "./peers";
import { connectRedis } from "./redis";

/** What a node has in common with the others on its PostgreSQL database. No node owns anything. */
export interface Cluster {
  readonly time: Time;
  readonly locks: Locks;
  readonly peers: Peers;
  hasRedis(): boolean;
  leave(): Promise<void>;
}

interface Parts {
  readonly databaseUrl: string;
  readonly redisUrl: string | undefined;
  readonly db: Database;
  readonly io: Server;
  readonly logger: Logger;
}

export async function joinCluster({
  databaseUrl,
  redisUrl,
  db,
  io,
  logger,
}: Parts): Promise<Cluster> {
  const time = new DatabaseTime(db);
  await time.synchronise();
  const locks = new AdvisoryLocks(databaseUrl);
  const redis = redisUrl === undefined ? undefined : connectRedis(redisUrl, io, logger);
  const stopChores = startChores(time, logger, {
    "keep the locks": [1_000, () => locks.keepAlive()],
    "set the clock": [5_000, () => time.synchronise()],
  });
  return {
    time,
    locks,
    peers: redis ?? NO_PEERS,
    hasRedis: () => redis?.isConnected() ?? false,
    async leave() {
      stopChores();
      redis?.close();
      await locks.close();
    },
  };
}
