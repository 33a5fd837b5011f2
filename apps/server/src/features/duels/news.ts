import type { Caller, Rooms } from "../../kernel";
import type { Bus, Topic } from "../../platform/bus/bus";
import { Subscriptions } from "../../platform/bus/subscriptions";
import type { Database } from "../../platform/database/database";
import { jsonList } from "../../platform/database/json-rows";
import { LONGEST_QUERY_MS } from "../../platform/database/postgres";
import type { Time } from "../../platform/time/time";
import type { DuelStore, StoredDuel } from "./store";
import type { DuelViews } from "./views";

function duelRoom(id: string): string {
  return `duel:${id}`;
}

/** The connections of a duel's creator. */
export function hostRoom(id: string): string {
  return `duel-host:${id}`;
}

interface DuelNewsDeps {
  readonly db: Database;
  readonly store: DuelStore;
  readonly views: DuelViews;
  readonly rooms: Rooms;
  readonly bus: Bus;
  readonly time: Time;
}

/** Expected when an announcement may have been missed. No duel reaches it, so the asking goes on for the whole wait. */
const ANY_VERSION = Number.POSITIVE_INFINITY;

/**
 * Sends each duel, whole, to this node's watchers of it. A duel often changes inside a match's commit, so the
 * change is announced beforehand, and the database is then asked until it shows or its transaction must have ended.
 */
export class DuelNews {
  readonly #deps: DuelNewsDeps;
  /** The earliest version that a watcher of each duel may still have. */
  readonly #sent = new Map<string, number>();
  /** The duels that the database is asked about, until they reach the version or the time is up. */
  readonly #expected = new Map<string, { readonly version: number; readonly until: number }>();
  readonly #subscriptions = new Subscriptions((id) =>
    this.#topicOf(id).subscribe(
      (version) => this.#expect(id, version),
      () => this.#expect(id, ANY_VERSION),
    ),
  );

  constructor(deps: DuelNewsDeps) {
    this.#deps = deps;
    deps.store.on("changing", (id, version) => {
      this.#topicOf(id).publish(version);
      this.#expect(id, version);
    });
  }

  watch({ id, version, playerIds }: StoredDuel, caller: Caller<string | undefined>): void {
    caller.join(duelRoom(id));
    if (caller.playerId === playerIds[0]) caller.join(hostRoom(id));
    this.#sent.set(id, Math.min(version, this.#sent.get(id) ?? version));
    this.#subscriptions.add(id);
    this.#expect(id, ANY_VERSION);
  }

  unwatch(id: string, caller: Caller<string | undefined>): void {
    caller.leave(duelRoom(id));
    caller.leave(hostRoom(id));
  }

  catchUp(): void {
    for (const id of this.#sent.keys()) this.#expect(id, ANY_VERSION);
  }

  async publish(): Promise<void> {
    const { time } = this.#deps;
    this.#forgetUnwatched();
    if (this.#expected.size === 0) return;
    const askedAt = time.now();
    const ids = [...this.#expected.keys()];
    await this.#sendChanged(ids);
    for (const id of ids) {
      const { version = 0, until = 0 } = this.#expected.get(id) ?? {};
      if (askedAt > until || (this.#sent.get(id) ?? 0) >= version) this.#expected.delete(id);
    }
  }

  async #sendChanged(ids: readonly string[]): Promise<void> {
    const { db, store, views, rooms } = this.#deps;
    const heads = await db
      .selectFrom("duels")
      .select(["id", "version"])
      .where("id", "in", jsonList(db, ids))
      .execute();
    const changed = heads.filter(({ id, version }) => version !== this.#sent.get(id));
    if (changed.length === 0) return;
    for (const duel of await views.ofAll(await store.findAll(changed.map(({ id }) => id)))) {
      this.#sent.set(duel.id, duel.version);
      rooms.emitHere(duelRoom(duel.id), "duel:state", duel);
    }
  }

  #expect(id: string, version: number): void {
    if (!this.#sent.has(id)) return;
    this.#expected.set(id, {
      version: Math.max(version, this.#expected.get(id)?.version ?? 0),
      until: this.#deps.time.now() + LONGEST_QUERY_MS,
    });
  }

  #forgetUnwatched(): void {
    for (const id of this.#sent.keys()) {
      if (this.#deps.rooms.sizeHere(duelRoom(id)) > 0) continue;
      for (const held of [this.#sent, this.#expected, this.#subscriptions]) held.delete(id);
    }
  }

  #topicOf(id: string): Topic<number> {
    return this.#deps.bus.topic(`duel ${id}`);
  }
}
