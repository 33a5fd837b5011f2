import { sql } from "kysely";
import type { Database } from "../../platform/database/database";
import { GroupCommit } from "../../platform/database/group-commit";
import { columnsOf, jsonList, jsonRows } from "../../platform/database/json-rows";
import type { ServiceClock } from "../../platform/time/service-clock";
import type { VisitorRecord } from "./match-presence";
import type { VisitRow } from "./tables";

/** A node that has been silent for this long is taken for dead, and its visitors for gone. */
const SILENCE_MS = 5_000;
const KEPT_MS = 60_000;
const ONLINE = "online";

const VISIT_COLUMNS = columnsOf<VisitRow>({
  match_id: "text",
  visitor: "text",
  node_id: "text",
  present: "bigint",
  at: "bigint",
});

interface PresenceStoreDeps {
  readonly nodeId: string;
  readonly db: Database;
  /** For saves, each of which is also a heartbeat. */
  readonly heartbeatDb: Database;
  readonly clock: ServiceClock;
  /** Tells other nodes that a match's visitors have changed. */
  announce(id: string): void;
}

/** Presence as the database holds it, so that a node knows who is on the others. */
export class PresenceStore {
  readonly #deps: PresenceStoreDeps;
  readonly #present = new Map<string, VisitRow>();
  readonly #unsaved = new Map<string, VisitRow>();
  /** One save at a time, shared by all who ask for it meanwhile. */
  readonly #saves = new GroupCommit<null, void>(() => this.#save());
  /** The summary of each match's visitors at the last poll, unless they have been read otherwise since. */
  #lastPolled = new Map<string, string>();

  constructor(deps: PresenceStoreDeps) {
    this.#deps = deps;
  }

  note(id: string, visitor: string, isPresent: boolean): void {
    const key = `${visitor} ${id}`;
    const row: VisitRow = {
      match_id: id,
      visitor,
      node_id: this.#deps.nodeId,
      present: isPresent ? 1 : 0,
      at: this.#deps.clock.now(),
    };
    this.#unsaved.set(key, row);
    if (isPresent) this.#present.set(key, row);
    else this.#present.delete(key);
  }

  noteOnline(playerId: string, isOnline: boolean): void {
    this.note(ONLINE, playerId, isOnline);
  }

  async onlineAmong(playerIds: readonly string[]): Promise<Set<string>> {
    await this.flush();
    const rows = await this.#deps.db
      .selectFrom("visits")
      .select("visitor")
      .where("match_id", "=", ONLINE)
      .where("visitor", "in", jsonList(this.#deps.db, playerIds))
      .where("present", "=", 1)
      .execute();
    return new Set(rows.map(({ visitor }) => visitor));
  }

  async flush(): Promise<void> {
    if (this.#unsaved.size > 0) await this.#saves.add(null);
  }

  /** This node's own visitors are saved first: whoever is told that they are in a match is known to be. */
  async readAll(ids: readonly string[]): Promise<Map<string, VisitorRecord>> {
    if (ids.length === 0) return new Map();
    await this.flush();
    const player = sql<string | null>`case when visitor in (creator_id, guest_id) then visitor end`;
    const groups = await this.#deps.db
      .selectFrom("visits")
      .innerJoin("matches", "matches.id", "match_id")
      .select(({ fn }) => [
        "match_id",
        player.as("player"),
        fn.count<number>("visitor").distinct().filterWhere("present", "=", 1).as("count"),
        fn.min("at").as("first"),
        fn.max("at").as("last"),
      ])
      .where("match_id", "in", jsonList(this.#deps.db, ids))
      .groupBy(["match_id", "player"])
      .orderBy("player")
      .execute();

    const all = new Map<string, Tally>();
    for (const { match_id: id, ...group } of groups)
      all.set(id, (all.get(id) ?? new Tally()).add(group));
    for (const id of ids)
      if (this.#lastPolled.get(id) !== summaryOf(all.get(id))) this.#lastPolled.delete(id);
    return all;
  }

  /** Those of the matches whose visitors have been seen to change since the last call, even if they changed back. */
  async poll(ids: readonly string[]): Promise<string[]> {
    const all = await this.readAll(ids);
    const changed = ids.filter((id) => !this.#lastPolled.has(id));
    this.#lastPolled = new Map(ids.map((id) => [id, summaryOf(all.get(id))]));
    return changed;
  }

  /**
   * Writes this node's heartbeat, and marks as gone the visitors of nodes that have stopped writing
   * theirs. Gives the ids of the live nodes.
   */
  async beat(): Promise<string[]> {
    await this.#saves.add(null);
    const { rows } = await sql<{ id: string }>`
      with dead as (delete from nodes where seen_at < ${this.#deps.clock.now() - SILENCE_MS} returning *),
      gone as (update visits set present = 0, at = seen_at from dead where node_id = dead.id and present = 1)
      select id from nodes except select id from dead
    `.execute(this.#deps.heartbeatDb);
    return rows.map(({ id }) => id);
  }

  /** The time at which a player left is kept for as long as their match can be claimed. */
  async tidy(): Promise<void> {
    await sql`
      delete from visits where present = 0 and at < ${this.#deps.clock.now() - KEPT_MS} and not exists (
        select from matches where id = match_id and status != 'over' and visitor in (creator_id, guest_id))
    `.execute(this.#deps.db);
  }

  /** Call it once the player's connections have closed. */
  async forget(playerId: string): Promise<void> {
    await this.flush();
    await this.#deps.db.deleteFrom("visits").where("visitor", "=", playerId).execute();
  }

  async #save(): Promise<void> {
    const now = await this.#deps.clock.trueNow();
    const saved = await this.#deps.heartbeatDb.transaction().execute(async (transaction) => {
      const wasKnown = await checkIn(transaction, this.#deps.nodeId, now);
      // A node that was presumed dead has to save all its visitors again.
      if (!wasKnown) for (const [key, row] of this.#present) this.#unsaved.set(key, row);
      const unsaved = new Map(this.#unsaved);
      if (unsaved.size > 0) await upsertVisits(transaction, [...unsaved.values()]);
      return unsaved;
    });
    for (const [key, row] of saved) if (this.#unsaved.get(key) === row) this.#unsaved.delete(key);
    const ids = new Set([...saved.values()].map((row) => row.match_id));
    for (const id of ids) if (id !== ONLINE) this.#deps.announce(id);
  }
}

/** One match's visitors, added up from a row for each player and one for all the spectators. */
class Tally implements VisitorRecord {
  readonly #players = new Set<string>();
  readonly visitors = { has: (id: string): boolean => this.#players.has(id), size: 0 };
  readonly leftAt = new Map<string, number>();
  openedAt = Number.POSITIVE_INFINITY;

  add(group: { player: string | null; count: number; first: number; last: number }): this {
    const { player, count, first, last } = group;
    this.visitors.size += count;
    this.openedAt = Math.min(this.openedAt, first);
    if (player !== null && count > 0) this.#players.add(player);
    else if (player !== null) this.leftAt.set(player, last);
    return this;
  }
}

function summaryOf(record: VisitorRecord | undefined): string {
  return record ? `${record.visitors.size} ${[...record.leftAt]}` : "";
}

async function checkIn(transaction: Database, id: string, now: number): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable("nodes")
    .set({ seen_at: now })
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) await transaction.insertInto("nodes").values({ id, seen_at: now }).execute();
  return Boolean(numUpdatedRows);
}

async function upsertVisits(transaction: Database, rows: readonly VisitRow[]): Promise<void> {
  await sql`
    insert into visits (match_id, visitor, node_id, present, at)
    select * from ${jsonRows(transaction, VISIT_COLUMNS, rows)}
    on conflict (match_id, visitor, node_id) do update set present = excluded.present, at = excluded.at
  `.execute(transaction);
}
