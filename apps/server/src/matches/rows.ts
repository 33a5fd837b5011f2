/** How a match is written down: a row for each event, and one for where it stands. */
import { runningSeat } from "@lastmove/protocol";
import type { EventRow, MatchFacts, Standing } from "../storage/schema";
import { deadlineOf, isOpenChallenge } from "./decisions/ending";
import { botToMove, type Entry, type MatchRecord } from "./record";

/** Names stay out of the log, so that a player can change or delete theirs. */
export function eventRowOf({ event, at, playerId }: Entry): EventRow {
  const body = JSON.stringify({ ...event, id: undefined, version: undefined, name: undefined });
  return { match_id: event.id, version: event.version, body, player_id: playerId ?? null, at };
}

export function factsOf({ match, playerIds }: MatchRecord, key: string | undefined): MatchFacts {
  return {
    id: match.id,
    game: match.setup.slice(0, match.setup.indexOf(" ")),
    setup: match.setup,
    first_rule: match.firstRule,
    clock: match.clock ? `${match.clock.initial}+${match.clock.increment}` : null,
    bot_level: match.seats[1]?.level ?? null,
    creator_id: playerIds[0] ?? "",
    create_key: key ?? null,
    class_id: match.class?.id ?? null,
    class_round: match.class?.round ?? null,
  };
}

/** The indexed times are rough ones where they can be, so that most moves touch no index. */
export function standingOf(record: MatchRecord): Standing {
  const { match, playerIds, since, roughlySince } = record;
  const deadline = deadlineOf(record);
  // A deadline that is early only makes the sweep look, and find nothing due yet.
  const earlyBy = runningSeat(match) === null ? since - roughlySince : 0;
  return {
    version: match.version,
    position: match.position,
    status: match.status,
    guest_id: playerIds[1] ?? null,
    turn: match.turn,
    winner: match.result?.winner ?? null,
    ended_by: match.result?.by ?? null,
    listed_at: match.public && match.status === "playing" ? roughlySince : null,
    offered: isOpenChallenge(record) ? 1 : 0,
    bot_to_move: botToMove(match) === undefined ? 0 : 1,
    deadline: deadline === null ? null : deadline - earlyBy,
    updated_at: record.updatedAt,
  };
}
