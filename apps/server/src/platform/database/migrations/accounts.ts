import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";
import { run } from "./run";

const IDLE_GUEST_MS = 180 * 24 * 60 * 60 * 1000;
const FORMER_PLAYER = "'former-player'";

/** An erased player has been a row with no token. A placeholder, such as "Former pupil", was created at 0. */
const ERASED = `(select id from players where created_at != 0
  and not exists (select 1 from tokens where player_id = players.id))`;

const ONE_FORMER_PLAYER = [
  `insert into players (id, name, created_at)
    select ${FORMER_PLAYER}, 'Former player', 0 where exists ${ERASED}`,
  `update match_events set player_id = ${FORMER_PLAYER} where player_id in ${ERASED}`,
  `update matches set creator_id = ${FORMER_PLAYER}, create_key = null where creator_id in ${ERASED}`,
  `update matches set guest_id = ${FORMER_PLAYER} where guest_id in ${ERASED}`,
  `delete from class_results where player_id in ${ERASED}`,
  `delete from players where id in ${ERASED}`,
];

const IDENTITY = [
  ...["alias", "appearance", "username", "username_key", "username_appearance"].map(
    (column) => `alter table players add column ${column} text`,
  ),
  "alter table players add column screened integer not null default 0",
  "alter table players add column expires_at bigint",
  "create unique index players_by_username on players (username_key) where username_key is not null",
  `create unique index players_by_username_appearance on players (username_appearance)
    where username_appearance is not null`,
  "create index players_by_appearance on players (appearance) where appearance is not null",
  "create index players_by_screening on players (screened)",
  "create index players_by_expiry on players (expires_at) where expires_at is not null",
  "alter table tokens add column label text",
  "alter table tokens add column created_at bigint",
  "alter table tokens add column used_at bigint",
  "create table sign_outs (device_id text primary key, at bigint not null)",
];

const ACCOUNTS = [
  `create table accounts (player_id text primary key, password_hash text not null,
    recovery_hash text not null, created_at bigint not null)`,
  `create table known_browsers (player_id text not null, hash text not null, at bigint not null,
    primary key (player_id, hash))`,
  `create table wrong_guesses (account text not null, source text not null, guesses integer not null,
    expires_at bigint not null, primary key (account, source))`,
  "create index wrong_guesses_by_source on wrong_guesses (source)",
  "create table progress (player_id text primary key, body text not null)",
];

const MODERATION = [
  "create table moderators (player_id text primary key)",
  "create table suspensions (player_id text primary key, at bigint not null)",
  `create table blocks (player_id text not null, blocked_id text not null, id text not null,
    name text not null, at bigint not null, primary key (player_id, blocked_id))`,
  "create index blocks_by_blocked on blocks (blocked_id)",
  `create table reports (player_id text not null, reporter_id text not null, reason text not null,
    name text not null, match_id text not null, seat integer not null, by_opponent integer not null,
    at bigint not null,
    primary key (player_id, reporter_id, reason))`,
  "create index reports_by_reporter on reports (reporter_id)",
  `create table moderator_actions (id text primary key, action text not null, moderator_id text,
    player_id text, name text, at bigint not null)`,
  "create index moderator_actions_by_player on moderator_actions (player_id)",
  "create index moderator_actions_by_moderator on moderator_actions (moderator_id)",
  "create index moderator_actions_by_time on moderator_actions (at)",
];

/** An erased member's place in a class stays, so that nobody's index changes, under an id that is nobody's. */
async function replaceErasedMembers(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ class_id: string; player_id: string }>`
    select class_id, player_id from class_members where player_id in ${sql.raw(ERASED)}`.execute(
    db,
  );
  for (const { class_id: classId, player_id: oldId } of rows) {
    const id = randomUUID();
    await sql`update class_members set player_id = ${id}
      where class_id = ${classId} and player_id = ${oldId}`.execute(db);
    await sql`update classes set plan = replace(plan, ${oldId}, ${id}),
      open_key = replace(open_key, ${oldId}, ${id}) where id = ${classId}`.execute(db);
  }
}

/** Accounts, progress and moderation. The players who have been erased become one, so that no id of theirs stays. */
export async function addAccounts(db: Kysely<unknown>): Promise<void> {
  await replaceErasedMembers(db);
  await run(db, [...ONE_FORMER_PLAYER, ...IDENTITY, ...ACCOUNTS, ...MODERATION]);
  // Nobody's last visit is known, so everyone counts as having just been.
  await sql`update players set expires_at = ${Date.now() + IDLE_GUEST_MS} where created_at != 0`.execute(
    db,
  );
}
