import type { Created, Ended, MatchEvent } from "./events";
import { botOccupant, type Match } from "./match";

type Draft = { -readonly [Field in keyof Match]: Match[Field] } & { moves: string[] };

export function openMatch(event: MatchEvent<Created>): Match {
  const { id, version, setup, name, level, first, firstRule, clock, challenge, score } = event;
  return startedIfSettled({
    id,
    version,
    setup,
    moves: [],
    position: setup,
    status: "waiting",
    seats: [{ name }, level === undefined ? null : botOccupant(level)],
    first,
    firstRule,
    turn: null,
    public: event.public,
    ...(clock && { clock: { ...clock, left: [clock.initial * 1000, clock.initial * 1000] } }),
    ...(challenge && { challenge }),
    ...(event.fresh && { fresh: event.fresh }),
    ...(score && { score }),
    ...(event.class && { class: event.class }),
    ...(event.duel && { duel: event.duel }),
  });
}

/** The match after its next event. Server and page both use this, so they cannot disagree. */
export function applyEvent(match: Match, event: MatchEvent): Match {
  return applyEvents(match, [event]);
}

/** The match is copied once, however many events there are. */
export function applyEvents(before: Match, events: readonly MatchEvent[]): Match {
  const match: Draft = { ...before, moves: before.moves.slice() };
  for (const event of events) step(match, event);
  return match;
}

function step(match: Draft, event: MatchEvent): void {
  // A type from a later server still counts as a version.
  match.version = event.version;
  if (match.clock && "left" in event && event.left)
    match.clock = { ...match.clock, left: event.left };
  Object.assign(match, changesBy(event, match));
}

function changesBy(event: MatchEvent, match: Draft): Partial<Match> | undefined {
  switch (event.type) {
    case "joined":
      return startedIfSettled({
        ...match,
        seats: [match.seats[0], { name: event.name }],
        first: event.first,
      });
    case "chosen":
      return startedIfSettled({ ...match, first: event.first });
    case "moved": {
      const { seat, move, position, turn, result } = event;
      match.moves.push(move);
      if (result) return { position, turn, takeback: undefined, status: "over", result };
      // A request to take a move back outlives the reply to it, but not its asker's next move.
      return {
        position,
        turn,
        takeback: match.takeback?.seat === seat ? undefined : match.takeback,
      };
    }
    case "ended":
      return {
        status: "over",
        turn: null,
        takeback: undefined,
        result: event.result,
        ...callOffBy(event, match),
      };
    case "takeback-asked":
      return { takeback: { seat: event.seat, ply: event.ply, version: event.version } };
    case "takeback-declined":
      return { takeback: undefined };
    case "taken-back":
      match.moves.length = event.ply;
      return { position: event.position, turn: event.seat, takeback: undefined };
    case "clocks-set":
      return match.clock && { clock: { ...match.clock, stopped: event.stopped } };
    case "rematch-offered":
      return { rematch: { offeredBy: event.seat } };
    case "rematch-declined":
      return { rematch: undefined };
    case "rematched":
      return { rematch: { next: event.next } };
    default:
      return undefined;
  }
}

function callOffBy({ why, seat }: Ended, { turn }: Match): Pick<Match, "calledOff"> {
  if (why === undefined) return {};
  // Before there is a turn, the match waits for seat 1 to choose.
  const culprit = why === "idle" || why === "absent" ? (turn ?? 1) : seat;
  return { calledOff: { why, ...(culprit !== undefined && { seat: culprit }) } };
}

export function withName(match: Match, seat: number, name: string): Match {
  const [creator, guest] = match.seats;
  return { ...match, seats: seat === 0 ? [{ name }, guest] : [creator, { name }] };
}

function startedIfSettled(match: Match): Match {
  return match.seats[1] === null || match.first === null
    ? match
    : { ...match, status: "playing", turn: match.first };
}
