import type { Bus, Topic } from "../bus/bus";
import { LONGEST_QUERY_MS } from "../database/postgres";

export const PING_MS = 500;
/** A node whose last ping is older than this may be publishing news that does not arrive. */
const SILENT_AFTER_MS = 1_250;

interface Ping {
  readonly nodeId: string;
  /** Goes up whenever the sender may have left a gap in its news. */
  readonly gaps: number;
}

/**
 * Tells whether the bus has brought all the other nodes' news. Each node pings the others on it, with a count of
 * its reconnections and failures. If two pings have the same count, and this node's own has not moved, then
 * everything that happened between them has arrived.
 */
export class Peers {
  readonly nodeId: string;
  readonly #bus: Bus;
  readonly #now: () => number;
  readonly #pings: Topic<Ping>;
  readonly #lastPings = new Map<string, { at: number; gaps: number }>();
  #liveIds: readonly string[] = [];
  #lastChecked = "";
  #doubtfulPings = 0;
  #inDoubtUntil: number | undefined;

  constructor(nodeId: string, bus: Bus, now: () => number) {
    this.nodeId = nodeId;
    this.#bus = bus;
    this.#now = now;
    this.#pings = bus.topic("pings");
    this.#pings.subscribe(({ nodeId: sender, gaps }) =>
      this.#lastPings.set(sender, { at: now(), gaps: gaps + bus.connections }),
    );
  }

  ping(): void {
    if (this.#inDoubtUntil !== undefined) {
      this.#doubtfulPings++;
      if (this.#now() > this.#inDoubtUntil) this.#inDoubtUntil = undefined;
    }
    this.#pings.publish({ nodeId: this.nodeId, gaps: this.#bus.connections + this.#doubtfulPings });
  }

  /**
   * Makes every node catch up, this one included. Call it when news could not be acted on, or a commit has
   * failed: it may have been written unannounced, or may yet be, for as long as a query can run.
   */
  noteFailure(): void {
    this.#inDoubtUntil = this.#now() + LONGEST_QUERY_MS;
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

  /** Runs `catchUp` if, since it last succeeded, a node has come, gone, reconnected, failed or been silent. */
  async ifNewsWasMissed(catchUp: () => Promise<void>): Promise<void> {
    const links = this.#liveIds.map((id) => {
      const ping = this.#lastPings.get(id);
      return ping && this.#now() - ping.at <= SILENT_AFTER_MS ? ping.gaps : null;
    });
    const state = JSON.stringify([this.#liveIds, links, this.#doubtfulPings]);
    if (state === this.#lastChecked && !links.includes(null)) return;
    this.#lastChecked = "";
    await catchUp();
    this.#lastChecked = state;
  }
}
