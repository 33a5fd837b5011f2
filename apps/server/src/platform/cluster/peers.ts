import type { Bus, Topic } from "../bus/bus";

export const PING_MS = 500;
/** A node whose last ping is older than this may be publishing news that does not arrive. */
const SILENT_AFTER_MS = 1_250;

interface Ping {
  readonly nodeId: string;
  readonly connections: number;
}

/**
 * Tells whether the bus has brought all the other nodes' news. Each node pings the others on it. If two pings
 * came by the same connections, at both ends, then so did everything that was published between them.
 */
export class Peers {
  readonly nodeId: string;
  readonly #bus: Bus;
  readonly #now: () => number;
  readonly #pings: Topic<Ping>;
  readonly #lastPings = new Map<string, { at: number; connections: string }>();
  #liveIds: readonly string[] = [];
  #lastChecked = "";

  constructor(nodeId: string, bus: Bus, now: () => number) {
    this.nodeId = nodeId;
    this.#bus = bus;
    this.#now = now;
    this.#pings = bus.topic("pings");
    this.#pings.subscribe(({ nodeId: sender, connections }) =>
      this.#lastPings.set(sender, { at: now(), connections: `${connections} ${bus.connections}` }),
    );
  }

  ping(): void {
    this.#pings.publish({ nodeId: this.nodeId, connections: this.#bus.connections });
  }

  /** Takes the nodes that are writing heartbeats. The database knows them even when the bus is down. */
  setLive(nodeIds: readonly string[]): void {
    this.#liveIds = nodeIds.filter((id) => id !== this.nodeId).sort();
    for (const id of this.#lastPings.keys()) if (!nodeIds.includes(id)) this.#lastPings.delete(id);
  }

  /** Whether this is the live node with the least id. For a moment two may think so, or none. */
  get isFirst(): boolean {
    return this.#liveIds.every((id) => id > this.nodeId);
  }

  /** Runs `catchUp` if, since it last succeeded, a node has come, gone, reconnected or been silent. */
  async ifNewsWasMissed(catchUp: () => Promise<void>): Promise<void> {
    const links = this.#liveIds.map((id) => {
      const ping = this.#lastPings.get(id);
      return ping && this.#now() - ping.at <= SILENT_AFTER_MS ? ping.connections : null;
    });
    const state = JSON.stringify([this.#liveIds, links]);
    if (state === this.#lastChecked && !links.includes(null)) return;
    this.#lastChecked = "";
    await catchUp();
    this.#lastChecked = state;
  }
}
