/** What each command does to a match. These are pure: `Matches` queues them and commits the result. */
import { fail, type Outcome, ok, type Random, readSetup, unwrap } from "@lastmove/engine";
import {
  type Answer,
  type Happening,
  type MatchResult,
  otherSeat,
  type Payload,
  type Player,
  type Seat,
} from "@lastmove/protocol";
import { type MatchRecord, seatOf } from "./record";

export type Decision =
  /** Something new, and the id of the player whom it seats. */
  | { readonly happening: Happening; readonly seats?: string }
  /** A repeat of the command that made this version. */
  | { readonly done: number };

const MATCH_OVER = fail("match-over", "The match is over.");

export function join(record: MatchRecord, player: Player, random: Random): Answer<Decision> {
  const { match } = record;
  if (seatOf(record, player.id) !== null) return ok({ done: match.version });
  if (match.seats[1] !== null)
    return fail("seat-taken", "Both seats are taken, but you can watch.");
  if (match.status === "over") return fail("match-over", "The invitation was withdrawn.");
  // Drawn only now, so that the creator cannot make invitations until the draw suits them.
  const first = match.firstRule === "random" ? (random() < 0.5 ? 0 : 1) : match.first;
  return ok({ happening: { type: "joined", name: player.name, first }, seats: player.id });
}

export function choose({ match, events }: MatchRecord, seat: Seat, first: Seat): Answer<Decision> {
  const chosen = events.find((event) => event.type === "chosen");
  if (seat === 1 && chosen?.first === first) return ok({ done: chosen.version });
  if (match.status === "over") return MATCH_OVER;
  if (match.status === "playing") return fail("stale", "Who begins is already settled.");
  if (seat !== 1) return fail("not-your-turn", "It is not for you to choose who begins.");
  return ok({ happening: { type: "chosen", first } });
}

export function move(
  { match, events }: MatchRecord,
  seat: Seat,
  { version, move: text }: Omit<Payload<"match:move">, "id">,
): Answer<Decision> {
  const position = unwrap(readSetup(match.position));
  const since = events.slice(version).filter((event) => event.type === "moved");
  const earlier = since.find((event) => event.seat === seat && event.seen === version);
  if (earlier !== undefined) {
    const spelt = position.spell(text);
    if (spelt.ok && spelt.value === earlier.move) return ok({ done: earlier.version });
  }

  if (match.status === "over") return MATCH_OVER;
  if (since.length > 0 || version > match.version) {
    return fail(
      "stale",
      `That move was for another position: the match is at version ${match.version}.`,
    );
  }
  if (match.turn === null) return fail("not-your-turn", "The match has not begun.");
  if (match.turn !== seat) return fail("not-your-turn", "It is not your turn.");

  const step = position.play(text);
  if (!step.ok) return step;
  const { ending, setup } = step.value.position;
  const next = otherSeat(seat);
  return ok({
    happening: {
      type: "moved",
      seat,
      move: step.value.move,
      seen: version,
      position: setup,
      ...(ending === undefined ? { turn: next } : { turn: null, result: resultOf(ending, next) }),
    },
  });
}

/** Before the match has begun, resigning calls it off. */
export function resign({ match, events }: MatchRecord, seat: Seat): Answer<Decision> {
  const last = events.at(-1);
  if (last?.type === "ended" && last.seat === seat) return ok({ done: last.version });
  if (match.status === "over") return MATCH_OVER;
  const result: MatchResult =
    match.status === "waiting"
      ? { winner: null, by: "abort" }
      : { winner: otherSeat(seat), by: "resignation" };
  return ok({ happening: { type: "ended", seat, result } });
}

function resultOf(ending: Outcome, toMove: Seat): MatchResult {
  return { winner: { win: toMove, loss: otherSeat(toMove), draw: null }[ending], by: "play" };
}
