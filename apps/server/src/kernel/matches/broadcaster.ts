import { hasMoved, type MatchEvent, runningSeat } from "@lastmove/protocol";
import { type Emit, matchRoom } from "../api/rooms";
import type { PresenceTracker } from "../presence/tracker";
import { presenceOf } from "./decisions/ending";
import type { Matches } from "./matches";
import type { MatchRecord } from "./record/record";

/**
 * Sends a match's news to the connections that follow it. Each node serves only its own, from its own copy
 * of the log, so they get each event once and in order, however the node learnt of it.
 */
export class MatchBroadcaster {
  readonly #matches: Matches;
  readonly #tracker: PresenceTracker;
  readonly #emit: Emit;

  constructor(matches: Matches, tracker: PresenceTracker, emit: Emit) {
    this.#matches = matches;
    this.#tracker = tracker;
    this.#emit = emit;
    matches.on("event", (event, record) => this.#sendEvent(event, record));
    matches.on("renamed", (news) => emit(matchRoom(news.id), "match:renamed", news));
  }

  async sendPresence(): Promise<void> {
    const ids = this.#tracker.takeChanged();
    try {
      await this.#sendPresenceIn(ids);
    } catch (error) {
      // Nothing else would bring these changes up again.
      this.#tracker.markChanged(ids);
      throw error;
    }
  }

  async #sendPresenceIn(ids: readonly string[]): Promise<void> {
    const presenceIn = await this.#tracker.readAll(ids);
    for (const record of await this.#matches.readAll(ids)) {
      const { id } = record.match;
      this.#emit(matchRoom(id), "match:presence", { id, ...presenceOf(record, presenceIn(id)) });
    }
  }

  #sendEvent(event: MatchEvent, record: MatchRecord): void {
    this.#emit(matchRoom(event.id), "match:event", event);
    const { turn } = record.match;
    // Presence changes when a spectator takes a seat, and when a first turn begins while its player is away.
    if (event.type === "joined" || (turn !== null && !hasMoved(record.match, turn)))
      this.#tracker.markChanged([event.id]);
    const running = runningSeat(record.match);
    // Timed from the event itself, because the time that it took to reach this node is lag too.
    if (running !== null) this.#tracker.measureLag(event.id, record, running, record.updated.at);
  }
}
