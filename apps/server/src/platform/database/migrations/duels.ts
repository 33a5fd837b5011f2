import type { Kysely } from "kysely";
import { run } from "./run";

const STATEMENTS = [
  `create table duels (id text primary key, version integer not null, status text not null,
    creator_id text not null, guest_id text, create_key text, queue text, is_played integer not null,
    deadline bigint, updated_at bigint not null, state text not null,
    constraint duels_create_key unique (creator_id, create_key))`,
  "create index duels_by_creator on duels (creator_id, updated_at)",
  "create index duels_by_guest on duels (guest_id, updated_at)",
  ...["creator_id", "guest_id"].map(
    (seat) => `create index duels_unfinished_by_${seat} on duels (${seat}) where status != 'over'`,
  ),
  "create index duels_by_deadline on duels (deadline) where deadline is not null",
  "create index duels_in_queue on duels (queue) where queue is not null",
  "create index duels_unplayed on duels (updated_at) where is_played = 0",
  `create table ratings (player_id text primary key, value double precision not null,
    deviation double precision not null, volatility double precision not null, duels integer not null,
    at bigint not null)`,
  "create index ratings_by_value on ratings (value)",
  `create table rated_duels (player_id text not null, nth integer not null, duel_id text not null,
    opponent_id text, game text not null, half_points integer not null, value double precision not null,
    at bigint not null, primary key (player_id, nth), constraint rated_once unique (player_id, duel_id))`,
  "create index rated_duels_by_opponent on rated_duels (opponent_id, player_id, at)",
  `create table arenas (id text primary key, creator_id text not null, create_key text, game text not null,
    fresh_level integer not null, rated integer not null, listed integer not null, cancelled integer not null,
    starts_at bigint not null, ends_at bigint not null,
    constraint arenas_create_key unique (creator_id, create_key))`,
  "create index arenas_by_end on arenas (ends_at)",
  `create table arena_players (arena_id text not null, player_id text not null, paused integer not null,
    duel_id text, last_opponent_id text, free_at bigint not null, won integer not null, drawn integer not null,
    lost integer not null, rating integer, provisional integer not null, joined_at bigint not null,
    primary key (arena_id, player_id))`,
  "create index arena_players_by_player on arena_players (player_id)",
  "create index arena_players_by_duel on arena_players (duel_id) where duel_id is not null",
];

export async function addDuels(db: Kysely<unknown>): Promise<void> {
  await run(db, STATEMENTS);
}
