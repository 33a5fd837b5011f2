import type { Database } from "../../../platform/database/database";
import { GroupCommit } from "../../../platform/database/group-commit";
import { jsonList } from "../../../platform/database/json-rows";
import type { OwnerRules } from "../../api/owner";
import type { Change, Entry, MatchRecord } from "../record/record";
import { commit, type MatchHooks, type Write } from "./commit";
import { entriesOf } from "./rows";
import { nameSeats, OWN_NAME_COLUMNS, SEATING_COLUMNS, type SeatNames } from "./seat-names";

/** A long log is read in pages, so that it never holds the event loop for long. */
const EVENTS_AT_ONCE = 200;

/** How far a match's log has come, who sits in it, and what they are called now. */
export interface Head {
  readonly id: string;
  readonly version: number;
  readonly updatedAt: number;
  readonly playerIds: readonly (string | undefined)[];
  readonly names: SeatNames;
}

/** The append-only log of every match. When two writes race for one version, the primary key lets only one in. */
export class MatchLog {
  readonly #db: Database;
  readonly #owners: ReadonlyMap<string, OwnerRules>;
  readonly #commits: GroupCommit<Write, ReadonlySet<string>>;

  /** `onFailure` is told of a commit that threw, and so may or may not have been written. */
  constructor(
    db: Database,
    owners: ReadonlyMap<string, OwnerRules>,
    hooks: MatchHooks,
    onFailure: () => void,
  ) {
    this.#db = db;
    this.#owners = owners;
    this.#commits = new GroupCommit((writes) =>
      commit(db, writes, hooks).catch((error: unknown) => {
        onFailure();
        throw error;
      }),
    );
  }

  async heads(ids: readonly string[]): Promise<Map<string, Head>> {
    if (ids.length === 0) return new Map();
    const rows = await this.#db
      .selectFrom("matches")
      .select(["id", "version", "updated_at", ...SEATING_COLUMNS, ...OWN_NAME_COLUMNS])
      .where("id", "in", jsonList(this.#db, ids))
      .execute();
    return new Map(
      (await nameSeats(rows, this.#owners.values())).map((row) => [
        row.id,
        {
          id: row.id,
          version: row.version,
          updatedAt: row.updated_at,
          playerIds: [row.creator_id, row.guest_id ?? undefined],
          names: [row.creator_name, row.guest_name],
        },
      ]),
    );
  }

  /** The next page of entries between a record, or the start, and the head. */
  async entriesAfter(record: MatchRecord | undefined, head: Head): Promise<Entry[]> {
    const { version = 0, position = "" } = record?.match ?? {};
    const rows = await this.#db
      .selectFrom("match_events")
      .selectAll()
      .where("match_id", "=", head.id)
      .where("version", ">", version)
      .where("version", "<=", Math.min(head.version, version + EVENTS_AT_ONCE))
      .orderBy("version")
      .execute();
    return entriesOf(rows, position, head.names);
  }

  /** Starts a log. False if its creator has used the key before. */
  async begin(change: Change, key: string | undefined): Promise<boolean> {
    return (await this.#commits.add({ kind: "begin", change, key })).has(change.record.match.id);
  }

  /** Adds one entry to a log, and with it begins another. False if the version has been taken. */
  async append(before: MatchRecord, change: Change, sequel: Change | undefined): Promise<boolean> {
    return (await this.#commits.add({ kind: "append", before, change, sequel })).has(
      before.match.id,
    );
  }

  async idForKey(creatorId: string, key: string): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("matches")
      .select("id")
      .where("creator_id", "=", creatorId)
      .where("create_key", "=", key)
      .executeTakeFirst();
    return row?.id;
  }
}
