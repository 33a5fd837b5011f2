import type { Created, MatchEvent } from "./events";
import { botOccupant, type Match } from "./match";

export function openMatch(event: MatchEvent<Created>): Match {
  const { id, version, setup, name, level, first, firstRule } = event;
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
  for (const event of events) match = step({ ...match, version: event.version }, event, moves);
  return match;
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
      const { move, position, turn, result } = event;
      moves.push(move);
      return { ...match, position, turn, ...(result && { status: "over", result }) };
    }
    case "ended":
      return { ...match, status: "over", turn: null, result: event.result };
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
