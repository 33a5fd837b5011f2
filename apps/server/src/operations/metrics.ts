import type { AddressInfo } from "node:net";
import { COMMAND_SCHEMAS } from "@lastmove/protocol/schemas";
import Fastify from "fastify";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { BotPool } from "../bots/pool";
import type { Cluster } from "../cluster/cluster";
import type { Core } from "../core";
import type { App } from "../http/app";
import type { CountCommand, Sockets } from "../sockets/sockets";

interface Parts {
  readonly app: App;
  readonly core: Core;
  readonly sockets: Sockets;
  readonly bots: BotPool;
  readonly cluster: Cluster | undefined;
}

/** Prometheus metrics, on a port of their own, so that publishing the site does not publish them. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #server = Fastify({ forceCloseConnections: true });
  readonly #commands = this.#counter("commands", "Commands answered", ["command", "code"]);
  readonly #seconds = new Histogram({
    name: "lastmove_command_seconds",
    help: "From a command's arrival to its acknowledgement",
    labelNames: ["command"],
    buckets: [0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.#registry],
  });

  constructor({ app, core, sockets, bots, cluster }: Parts) {
    collectDefaultMetrics({ register: this.#registry });
    this.#gauge("connections", "Open sockets", () => sockets.io.sockets.sockets.size);
    this.#gauge("cached_matches", "Matches held in memory", () => core.matches.cached);
    this.#gauge("waiting_searches", "Searches that wait for a thread", () => bots.waiting);
    this.#gauge("database_up", "1 while heartbeats are written", () => +core.clock.isRunning);
    if (cluster) this.#gauge("redis_up", "1 while Redis is connected", () => +cluster.hasRedis());

    const requests = this.#counter("requests", "HTTP requests answered", ["route", "status"]);
    app.addHook("onResponse", async ({ routeOptions }, { statusCode: status }) =>
      requests.inc({ route: routeOptions.url ?? "unknown", status }),
    );
    this.#server.get("/metrics", (_, reply) => {
      reply.type(this.#registry.contentType);
      return this.#registry.metrics();
    });
  }

  /** A name that a client made up is never a label. */
  readonly countCommand: CountCommand = (name, ack, ms) => {
    const command = Object.hasOwn(COMMAND_SCHEMAS, name) ? name : "unknown";
    this.#commands.inc({ command, code: ack.ok ? "ok" : ack.error.code });
    this.#seconds.observe({ command }, ms / 1000);
  };

  async listen(address: { host: string; port: number }): Promise<number> {
    await this.#server.listen({ ...address });
    return (this.#server.server.address() as AddressInfo).port;
  }

  close(): Promise<void> {
    return this.#server.close();
  }

  #counter(name: string, help: string, labelNames: readonly string[]): Counter {
    return new Counter({
      name: `lastmove_${name}_total`,
      help,
      labelNames,
      registers: [this.#registry],
    });
  }

  #gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `lastmove_${name}`,
      help,
      registers: [this.#registry],
      collect() {
        this.set(read());
      },
    });
  }
}
