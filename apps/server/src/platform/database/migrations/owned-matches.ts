import { type Kysely, sql } from "kysely";
import { run } from "./run";

/** A released migration never changes, so it has its own words for the names that it makes up. */
const QUALITIES = "Amber Bold Brave Bright Calm Clever Eager Gentle Happy Keen Lucky Merry".split(
  " ",
);
const ANIMALS = "Badger Crane Falcon Finch Fox Hare Heron Koala Lynx Otter Owl Panda Wren".split(
  " ",
);

const SEATS = [
  { seat: 0, column: "creator_id" },
  { seat: 1, column: "guest_id" },
];
const CLASS_POLICY = { abort: false, rematch: false, forfeits: false };

/** Names move into their classes, tallies are stored, and a class's matches become owned ones. */
export async function ownMatches(db: Kysely<unknown>): Promise<void> {
  await moveNames(db);
  await vacateRemovedSeats(db);
  await storeTallies(db);
  await markOwners(db);
}

/** A name that a teacher gave stays only in that class. A nickname is both the class's and the pupil's own. */
async function moveNames(db: Kysely<unknown>): Promise<void> {
  const copyNames = (condition: string): string => `
    update class_members set name = (select name from players where id = player_id)
    where role != 'removed' and ${condition}`;
  await run(db, [
    "alter table class_members add column name text",
    copyNames("named_by_teacher = 1"),
  ]);
  const { rows } = await sql<{ id: string }>`
    select distinct player_id as id from class_members where name is not null order by id`.execute(
    db,
  );
  for (const [at, { id }] of rows.entries()) {
    const name = `${QUALITIES[at % QUALITIES.length]} ${ANIMALS[at % ANIMALS.length]}`;
    await sql`update players set name = ${name} where id = ${id}`.execute(db);
  }
  await run(db, [copyNames("role = 'pupil' and named_by_teacher = 0")]);
}

/** Those who erased themselves have no token, and keep their nameless seats. */
async function vacateRemovedSeats(db: Kysely<unknown>): Promise<void> {
  const isRemoved = (player: string): string => `
    exists (select 1 from class_members as member
      where member.class_id = matches.class_id and member.player_id = ${player} and role = 'removed')
    and ${player} in (select tokens.player_id from tokens)`;
  await run(db, [
    `update match_events set player_id = 'former-pupil' where player_id is not null and exists (
       select 1 from matches where id = match_id and ${isRemoved("match_events.player_id")})`,
    ...SEATS.map(
      ({ column }) =>
        `update matches set ${column} = 'former-pupil', create_key = null where ${isRemoved(column)}`,
    ),
    `insert into players (id, name, created_at) select 'former-pupil', 'Former pupil', 0
     where exists (select 1 from match_events where player_id = 'former-pupil')`,
  ]);
}

async function storeTallies(db: Kysely<unknown>): Promise<void> {
  const seats = SEATS.map(
    ({ seat, column }) => `
      select id, class_id, class_round, ${column} as player_id, updated_at,
        case when status = 'over' then 1 else 0 end as is_over,
        case when ended_by != 'abort' then 1 else 0 end as played,
        case when winner = ${seat} then 1 else 0 end as won
      from matches where class_id is not null and ${column} != 'former-pupil'`,
  ).join(" union all ");
  await run(db, [
    "alter table classes add column unstarted integer not null default 0",
    "update classes set unstarted = 1 where plan is not null",
    "create index classes_unstarted on classes (id) where unstarted = 1",
    "alter table class_members add column winning integer not null default 0",
    "alter table class_members add column kept integer not null default 0",
    `create table class_results (class_id text not null, player_id text not null, played integer not null,
       won integer not null, round integer not null, tries integer not null, match_id text not null,
       primary key (class_id, player_id))`,
    `insert into class_results select class_id, player_id, played, won, class_round, tries, id from (
       select class_id, player_id, class_round, id,
         sum(played) over (partition by class_id, player_id) as played,
         sum(won) over (partition by class_id, player_id) as won,
         count(*) over (partition by class_id, player_id, class_round) as tries,
         row_number() over (partition by class_id, player_id
           order by class_round desc, is_over, updated_at desc) as age
       from (${seats}) as seats) as totals where age = 1`,
    `create table class_assessments (match_id text primary key, class_id text not null,
       assessed integer not null)`,
    "create index class_assessments_by_class on class_assessments (class_id)",
    "insert into class_assessments select id, class_id, 0 from matches where class_id is not null",
    `create table class_stumbles (class_id text not null, activity integer not null,
       position_hash text not null, player_id text not null, match_id text not null,
       version integer not null, pupils integer not null,
       primary key (class_id, activity, position_hash, player_id))`,
    "create index class_stumbles_by_pupils on class_stumbles (class_id, activity, pupils)",
  ]);
}

async function markOwners(db: Kysely<unknown>): Promise<void> {
  const terms = (policy: object): string =>
    `'{"owner":{"kind":"class","id":"' || class_id || '"},"policy":${JSON.stringify(policy)},'`;
  await run(db, [
    // The terms go at the front of the `created` event's JSON. A match against the bot may be aborted.
    `update match_events set body = (
       select case when bot_level is null then ${terms(CLASS_POLICY)}
         else ${terms({ ...CLASS_POLICY, abort: true })} end
       from matches where id = match_id) || substr(body, 2)
     where version = 1 and match_id in (select id from matches where class_id is not null)`,
    "alter table match_events add column calendar_at bigint",
    "drop index matches_by_class",
    "alter table matches rename column class_id to owner_id",
    "alter table matches drop column class_round",
    "alter table matches add column owner_kind text",
    "update matches set owner_kind = 'class' where owner_id is not null",
    "create index matches_by_owner on matches (owner_id, status) where owner_id is not null",
  ]);
}
