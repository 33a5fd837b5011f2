import type { Kysely } from "kysely";
import { run } from "./run";

const STATEMENTS = [
  "alter table players add column managed integer not null default 0",

  ...["title", "time_zone", "question"].map(
    (name) => `alter table classes add column ${name} text`,
  ),
  "alter table classes add column strangers integer not null default 0",
  "alter table classes add column arena_until bigint",
  "create index classes_by_arena on classes (arena_until) where arena_until is not null",

  "alter table class_members add column is_colleague integer not null default 0",
  "alter table class_members add column number integer not null default 0",
  // The order of joining, by which setups were already shared out: so each pupil keeps theirs.
  `update class_members set number = numbered.earlier from (
     select class_id as numbered_class, player_id as numbered_player,
       row_number() over (partition by class_id order by joined_at, player_id) - 1 as earlier
     from class_members) as numbered
   where class_id = numbered_class and player_id = numbered_player`,
  "create unique index class_members_by_number on class_members (class_id, number)",
  "alter table class_results add column ready_at bigint",

  `create table class_logins (player_id text not null, class_id text not null, pupil integer,
    card text unique, primary key (player_id, class_id))`,
  "create index class_logins_by_pupil on class_logins (class_id, pupil)",
  "create index class_logins_retired on class_logins (player_id) where pupil is null",
  `create table class_invitations (class_id text not null, hash text not null, at bigint not null,
    primary key (class_id, hash))`,

  `create table class_activities (id text primary key, class_id text not null, nth integer not null,
    kind text not null, title text not null, at bigint not null, first_round integer, lesson text, due bigint,
    tasks integer not null, own_numbers integer not null, create_key text,
    constraint class_activities_nth unique (class_id, nth),
    constraint class_activities_create_key unique (class_id, create_key))`,
  "create index class_activities_by_kind on class_activities (class_id, kind, nth)",
  "create index class_activities_by_round on class_activities (class_id, first_round)",
  `create table class_tasks (class_id text not null, activity_id text not null, task integer not null,
    variant integer not null, variants integer not null, setup text not null, lesson text,
    is_fresh integer not null, is_drawn integer not null, primary key (class_id, activity_id, task, variant))`,
  `create table class_plays (match_id text not null, seat integer not null, class_id text not null,
    activity_id text not null, pupil integer not null, task integer not null, at bigint not null,
    follows text not null, outcome text not null, done_at bigint, primary key (match_id, seat))`,
  "create index class_plays_by_pupil on class_plays (class_id, pupil, activity_id)",
  "create index class_plays_by_activity on class_plays (activity_id)",
  `create table class_scores (activity_id text not null, pupil integer not null, class_id text not null,
    played integer not null, won integer not null, drawn integer not null, done_at bigint,
    primary key (activity_id, pupil))`,
  "create index class_scores_by_pupil on class_scores (class_id, pupil)",
  `create table class_chances (class_id text not null, pupil integer not null, activity_id text not null,
    winning integer not null, kept integer not null, primary key (class_id, activity_id, pupil))`,
  `create table class_answers (class_id text not null, pupil integer not null, move text, is_right integer,
    primary key (class_id, pupil))`,
  `create table class_ideas (class_id text not null, pupil integer not null, idea text not null,
    latest text not null, primary key (class_id, pupil, idea))`,
  `create table class_weeks (class_id text not null, pupil integer not null, idea text not null,
    week text not null, chances integer not null, kept integer not null,
    primary key (class_id, pupil, idea, week))`,
];

export async function addTerms(db: Kysely<unknown>): Promise<void> {
  await run(db, STATEMENTS);
}
