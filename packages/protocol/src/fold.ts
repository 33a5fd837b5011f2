import type { Created, MatchEvent } from "./events";
import { botOccupant, type Match } from "./match";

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
    ...(score && { score }),
    ...(event.class && { class: event.class }),
  });
}

/** The match after its next event. Server and page both use this, so they cannot disagree. */
export function applyEvent(match: Match, event: MatchEvent): Match {
  return applyEvents(match, [event]);
}

/** The moves are copied once, however many events there are. */
export function applyEvents(before: Match, events: readonly MatchEvent[]): Match {
  const moves = [...before.moves];
  let match: Match = { ...before, moves };
  for (const event of events) match = step(stamped(match, event), event, moves);
  return match;
}

function stamped(match: Match, event: MatchEvent): Match {
  const left = "left" in event ? event.left : undefined;
  return {
    ...match,
    version: event.version,
    ...(match.clock && left && { clock: { ...match.clock, left } }),
  };
}

function step(match: Match, event: MatchEvent, moves: string[]): Match {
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
      moves.push(move);
      // A request to take a move back outlives the reply to it, but not its asker's next move.
      const takeback = result || match.takeback?.seat === seat ? undefined : match.takeback;
      return { ...match, position, turn, takeback, ...(result && { status: "over", result }) };
    }
    case "ended":
      return { ...match, status: "over", turn: null, takeback: undefined, result: event.result };
    case "takeback-asked":
      return { ...match, takeback: { seat: event.seat, ply: event.ply, version: event.version } };
    case "takeback-declined":
      return { ...match, takeback: undefined };
    case "taken-back":
      moves.length = event.ply;
      return { ...match, position: event.position, turn: event.seat, takeback: undefined };
    case "rematch-offered":
      return { ...match, rematch: { offeredBy: event.seat } };
    case "rematch-declined":
      return { ...match, rematch: undefined };
    case "rematched":
      return { ...match, rematch: { next: event.next } };
    default:
      // A type from a later server still counts as a version.
      return match;
  }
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
