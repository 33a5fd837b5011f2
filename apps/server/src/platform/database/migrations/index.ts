import { type Kysely, type Migration, sql } from "kysely";
import { addAccounts } from "./accounts";
import { addDuels } from "./duels";
import { ownMatches } from "./owned-matches";
import { run } from "./run";
import { addScaling } from "./scaling";
import { addTerms } from "./terms";

async function createPlayers({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("players")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .execute();
  await schema
    .createTable("tokens")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("player_id", "text", (column) => column.notNull())
    .execute();
  await schema.createIndex("tokens_by_player").on("tokens").column("player_id").execute();
  await schema
    .createTable("transfers")
    .addColumn("player_id", "text", (column) => column.primaryKey())
    .addColumn("hash", "text", (column) => column.notNull().unique())
    .addColumn("expires_at", "bigint", (column) => column.notNull())
    .execute();
}

async function createHeartbeat({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("heartbeat")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("at", "bigint", (column) => column.notNull())
    .addColumn("downtime", "bigint", (column) => column.notNull())
    .execute();
}

async function createMatches({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("match_events")
    .addColumn("match_id", "text", (column) => column.notNull())
    .addColumn("version", "integer", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addColumn("player_id", "text")
    .addColumn("at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("match_events_key", ["match_id", "version"])
    .execute();
  await schema
    .createTable("matches")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("version", "integer", (column) => column.notNull())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("setup", "text", (column) => column.notNull())
    .addColumn("first_rule", "text", (column) => column.notNull())
    .addColumn("clock", "text")
    .addColumn("position", "text", (column) => column.notNull())
    .addColumn("status", "text", (column) => column.notNull())
    .addColumn("creator_id", "text", (column) => column.notNull())
    .addColumn("guest_id", "text")
    .addColumn("bot_level", "text")
    .addColumn("turn", "integer")
    .addColumn("winner", "integer")
    .addColumn("ended_by", "text")
    .addColumn("listed", "integer", (column) => column.notNull())
    .addColumn("bot_to_move", "integer", (column) => column.notNull())
    .addColumn("offered", "integer", (column) => column.notNull())
    .addColumn("deadline", "bigint")
    .addColumn("create_key", "text")
    .addColumn("updated_at", "bigint", (column) => column.notNull())
    .addUniqueConstraint("matches_create_key", ["creator_id", "create_key"])
    .execute();

  for (const seat of ["creator_id", "guest_id"]) {
    await schema
      .createIndex(`matches_by_${seat}`)
      .on("matches")
      .columns([seat, "updated_at", "id"])
      .execute();
  }
  await schema
    .createIndex("matches_by_deadline")
    .on("matches")
    .column("deadline")
    .where("deadline", "is not", null)
    .execute();
  for (const flag of ["listed", "offered", "bot_to_move"]) {
    await schema
      .createIndex(`matches_${flag}`)
      .on("matches")
      .columns(["updated_at", "id"])
      .where(sql.ref(flag), "=", 1)
      .execute();
  }
}

async function createClasses({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("classes")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("code", "text", (column) => column.notNull().unique())
    .addColumn("open_key", "text", (column) => column.notNull().unique())
    .addColumn("link_hash", "text")
    .addColumn("locked", "integer", (column) => column.notNull())
    .addColumn("paused", "integer", (column) => column.notNull())
    .addColumn("revealed", "integer", (column) => column.notNull())
    .addColumn("plan", "text")
    .addColumn("used_at", "bigint", (column) => column.notNull())
    .execute();
  await schema
    .createTable("class_members")
    .addColumn("class_id", "text", (column) => column.notNull())
    .addColumn("player_id", "text", (column) => column.notNull())
    .addColumn("role", "text", (column) => column.notNull())
    .addColumn("named_by_teacher", "integer", (column) => column.notNull())
    .addColumn("joined_at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("class_members_key", ["class_id", "player_id"])
    .execute();
  await schema
    .createIndex("class_members_by_player")
    .on("class_members")
    .column("player_id")
    .execute();
  await schema.alterTable("matches").addColumn("class_id", "text").execute();
  await schema.alterTable("matches").addColumn("class_round", "integer").execute();
  await schema
    .createIndex("matches_by_class")
    .on("matches")
    .column("class_id")
    .where("class_id", "is not", null)
    .execute();
}

async function createCluster({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("nodes")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("seen_at", "bigint", (column) => column.notNull())
    .execute();
  await schema
    .createTable("visits")
    .addColumn("match_id", "text", (column) => column.notNull())
    .addColumn("visitor", "text", (column) => column.notNull())
    .addColumn("node_id", "text", (column) => column.notNull())
    .addColumn("present", "integer", (column) => column.notNull())
    .addColumn("at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("visits_key", ["match_id", "visitor", "node_id"])
    .execute();
  await schema.createIndex("visits_by_node").on("visits").column("node_id").execute();
  await schema
    .createTable("pairings")
    .addColumn("player_id", "text", (column) => column.notNull())
    .addColumn("key", "text", (column) => column.notNull())
    .addColumn("match_id", "text", (column) => column.notNull())
    .addColumn("at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("pairings_key", ["player_id", "key"])
    .execute();
}

/** Takes `updated_at`, which every move changes, out of the indexes of matches in play. */
async function quietenIndexes(db: Kysely<unknown>): Promise<void> {
  const statements = [
    "alter table matches add column listed_at bigint",
    "update matches set listed_at = updated_at where listed = 1",
    "drop index matches_listed",
    "alter table matches drop column listed",
    "create index matches_listed on matches (listed_at, id) where listed_at is not null",
    ...["creator_id", "guest_id"].flatMap((seat) => [
      `drop index matches_by_${seat}`,
      `create index finished_by_${seat} on matches (${seat}, updated_at, id) where status = 'over'`,
      `create index unfinished_by_${seat} on matches (${seat}) where status != 'over'`,
    ]),
  ];
  await run(db, statements);
}

/** Run in the order of their names. A released migration is never changed: add another. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  "001-players": { up: createPlayers },
  "002-matches": { up: createMatches },
  "003-heartbeat": { up: createHeartbeat },
  "004-classes": { up: createClasses },
  "005-cluster": { up: createCluster },
  "006-quiet-indexes": { up: quietenIndexes },
  "007-owned-matches": { up: ownMatches },
  "008-accounts": { up: addAccounts },
  "009-duels": { up: addDuels },
  "010-class-terms": { up: addTerms },
  "011-scaling": { up: addScaling },
};
