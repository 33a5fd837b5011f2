import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { isIP } from "node:net";
import { Redis, type RedisOptions } from "ioredis";
import type { Logger } from "pino";
import type { Bus } from "./bus";

const OPTIONS = {
  retryStrategy: () => 500,
  socketTimeout: 5_000,
  disableClientInfo: true,
  // What cannot go at once is dropped: the database will have brought the news by the time Redis is back.
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResubscribe: false,
} satisfies RedisOptions;
const PING_MS = 2_000;
/** A call can take only so many arguments. */
const CHANNELS_AT_ONCE = 10_000;

export interface RedisBus extends Bus {
  isConnected(): boolean;
  close(): void;
}

/** A Redis channel for each topic. It never waits for Redis, which only makes news faster. */
export function connectRedis(url: string, logger: Logger): RedisBus {
  const options = { ...OPTIONS, ...tlsFor(url) };
  const publisher = new Redis(url, { ...options, enableAutoPipelining: true });
  const subscriber = new Redis(url, options);
  let connections = 0;
  for (const [link, client] of Object.entries({ publisher, subscriber })) {
    reportOutages(client, logger.child({ link }));
    client.on("ready", () => connections++);
  }
  // A command fails only when its link does, and that is reported once.
  const ignore = (): void => {};

  const nodeId = randomUUID();
  const listeners = new EventEmitter();
  subscriber.on("message", (channel: string, text: string) => {
    if (!text.startsWith(nodeId)) listeners.emit(channel, JSON.parse(text.slice(nodeId.length)));
  });

  subscriber.on("ready", () => {
    const channels = listeners.eventNames().map(String);
    for (let from = 0; from < channels.length; from += CHANNELS_AT_ONCE)
      subscriber.subscribe(...channels.slice(from, from + CHANNELS_AT_ONCE)).catch(ignore);
  });
  // A dead connection is noticed only while a reply is awaited.
  const pings = setInterval(() => {
    for (const client of [publisher, subscriber])
      if (client.status === "ready") client.ping().catch(ignore);
  }, PING_MS);

  return {
    topic(name) {
      const channel = `lastmove:${name}`;
      return {
        publish: (message) =>
          void publisher.publish(channel, nodeId + JSON.stringify(message)).catch(ignore),
        subscribe(listener, onActive) {
          listeners.on(channel, listener);
          subscriber.subscribe(channel).then(onActive, ignore);
          return () => {
            listeners.off(channel, listener);
            if (listeners.listenerCount(channel) === 0)
              subscriber.unsubscribe(channel).catch(ignore);
          };
        },
      };
    },
    get connections() {
      return connections;
    },
    isConnected: () => publisher.status === "ready" && subscriber.status === "ready",
    close() {
      clearInterval(pings);
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}

/** ioredis sends no server name of itself, and a host that serves many on one address needs it. An address is not a name. */
function tlsFor(url: string): Pick<RedisOptions, "tls"> {
  if (!/^rediss:/i.test(url) || !URL.canParse(url)) return {};
  const host = new URL(url).hostname.replace(/^\[|\]$/g, "");
  return { tls: isIP(host) === 0 ? { servername: host } : {} };
}

function reportOutages(client: Redis, logger: Logger): void {
  let isDown = false;
  client.on("error", (error: Error) => {
    if (!isDown) logger.warn({ err: error }, "Redis is out of reach; news goes by the database");
    isDown = true;
  });
  client.on("ready", () => {
    if (isDown) logger.warn("Redis is back");
    isDown = false;
  });
}
