import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { Client } from "./client";
import { newPlace } from "./places";
import { ServerProcess } from "./process";
import { Relay } from "./relay";
import { Postgres, Redis } from "./services";

/** Only catches a hang. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

/**
 * Two `lastmove serve` processes that start together on an empty database: once for the file, whose
 * tests must leave them running, or afresh for each test. With `canSplit`, the first reaches its services through `relays`.
 */
export function useNodes({ flags = [], forEachTest = false, canSplit = false } = {}) {
  const [before, after] = forEachTest ? [beforeEach, afterEach] : [beforeAll, afterAll];
  const clients = [];
  const cluster = {
    connect(node, guest = undefined, options = {}) {
      const client = new Client(node.url, guest, options);
      clients.push(client);
      return client;
    },
    async guest(node) {
      const client = await Client.guest(node.url);
      clients.push(client);
      return client;
    },
    /** The host, who moves first, is on one node and the friend on the other. */
    async pair(setup, more = {}) {
      const [host, friend] = await Promise.all(cluster.nodes.map(cluster.guest));
      const { id } = await host.create(setup, more);
      const { match } = await friend.must("match:join", { id });
      return { host, friend, match, id };
    },
  };

  beforeAll(async () => {
    cluster.postgres = await new Postgres().start();
    cluster.redis = await new Redis().start();
  });
  afterAll(() => Promise.all([cluster.postgres.dispose(), cluster.redis.dispose()]));
  before(async () => {
    cluster.place = await newPlace(undefined, cluster.postgres.url);
    const env = { DATABASE_URL: cluster.place.url, REDIS_URL: cluster.redis.url };
    cluster.nodes = [0, 1].map(() => new ServerProcess(["--no-pages", ...flags], { ...env }));
    if (canSplit) {
      const [postgres, redis] = [
        await Relay.to(cluster.postgres.port),
        await Relay.to(cluster.redis.port),
      ];
      cluster.relays = { postgres, redis };
      Object.assign(cluster.nodes[0].env, {
        DATABASE_URL: env.DATABASE_URL.replace(`:${cluster.postgres.port}`, `:${postgres.port}`),
        REDIS_URL: `redis://127.0.0.1:${redis.port}`,
      });
    }
    await Promise.all(cluster.nodes.map((node) => node.start()));
  });
  after(async () => {
    await Promise.all(cluster.nodes.map((node) => node.dispose()));
    for (const relay of Object.values(cluster.relays ?? {})) relay.close();
  });
  afterEach(() => {
    for (const client of clients.splice(0)) client.close();
  });
  return cluster;
}
