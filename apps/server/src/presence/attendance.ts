import type { Presence, Seat } from "@lastmove/protocol";
import type { Connection } from "../commands/command";
import type { MatchRecord } from "../matches/record";

/** An emptied room is remembered this long, so that a reload does not restart an opponent's absence. */
const REMEMBERED_MS = 60_000;

type Seating = Pick<MatchRecord, "playerIds"> & { readonly match: { readonly id: string } };

interface Room {
  /** Absence is counted from here for a player who has not been seen. */
  readonly openedAt: number;
  /** Each visitor's connections: a player's by their id, and a stranger's by itself. */
  readonly visitors: Map<string | Connection, Set<Connection>>;
  readonly leftAt: Map<string, number>;
  /** By seat, so that a move resent on a new connection still gets its refund. */
  readonly lags: [number, number];
}

/** Who is in which match. A player is there while any of their tabs is, so a dying socket marks nobody gone. */
export class Attendance {
  readonly #now: () => number;
  readonly #rooms = new Map<string, Room>();
  readonly #emptiedAt = new Map<string, number>();

  #changed = new Set<string>();

  constructor(now: () => number) {
    this.#now = now;
  }

  enter(id: string, connection: Connection): void {
    const { visitors } = this.#room(id);
    const who = connection.playerId ?? connection;
    if (!visitors.has(who)) this.#changed.add(id);
    visitors.set(who, (visitors.get(who) ?? new Set()).add(connection));
    this.#emptiedAt.delete(id);
  }

  leave(id: string, connection: Connection): void {
    const room = this.#rooms.get(id);
    const who = connection.playerId ?? connection;
    const tabs = room?.visitors.get(who);
    if (room === undefined || !tabs?.delete(connection) || tabs.size > 0) return;
    room.visitors.delete(who);
    if (typeof who === "string") room.leftAt.set(who, this.#now());
    if (room.visitors.size === 0) this.#emptiedAt.set(id, this.#now());
    this.#changed.add(id);
  }

  /** Also for an id that turned out to be no match. */
  forgetIfEmpty(id: string): void {
    if (!this.#emptiedAt.has(id)) return;
    this.#rooms.delete(id);
    this.#emptiedAt.delete(id);
    this.#changed.delete(id);
  }

  /** Null for a player who is there, for a bot, and for an empty seat. */
  awayFor({ match, playerIds }: Seating, seat: Seat): number | null {
    const playerId = playerIds[seat];
    if (playerId === undefined) return null;
    const room = this.#room(match.id);
    return room.visitors.has(playerId)
      ? null
      : this.#now() - (room.leftAt.get(playerId) ?? room.openedAt);
  }

  lastSeen({ match, playerIds }: Seating, seat: Seat): number | undefined {
    const [room, playerId = ""] = [this.#rooms.get(match.id), playerIds[seat]];
    return room?.visitors.has(playerId) ? this.#now() : room?.leftAt.get(playerId);
  }

  presenceIn(seating: Seating): Presence {
    const visitors = this.#rooms.get(seating.match.id)?.visitors ?? new Map();
    const players = seating.playerIds.filter((playerId) => visitors.has(playerId)).length;
    return {
      away: [this.awayFor(seating, 0), this.awayFor(seating, 1)],
      spectators: visitors.size - players,
    };
  }

  /** Times a round trip to each of the player's tabs. */
  measureLag(seating: Seating, seat: Seat): void {
    const sentAt = this.#now();
    const room = this.#rooms.get(seating.match.id);
    for (const tab of room?.visitors.get(seating.playerIds[seat] ?? "") ?? []) {
      tab.probe(() => {
        if (room !== undefined) room.lags[seat] = this.#now() - sentAt;
      });
    }
  }

  lagOf(seating: Seating, seat: Seat): number {
    return this.#rooms.get(seating.match.id)?.lags[seat] ?? 0;
  }

  /** The matches whose company has changed since the last call, and that someone is there to hear of. */
  takeChanged(): string[] {
    const changed = [...this.#changed].filter((id) => !this.#emptiedAt.has(id));
    this.#changed = new Set();
    return changed;
  }

  /** Lets go of the rooms that have long been empty, and counts the rest. */
  tidy(): number {
    for (const [id, at] of this.#emptiedAt)
      if (this.#now() - at > REMEMBERED_MS) this.forgetIfEmpty(id);
    return this.#rooms.size;
  }

  #room(id: string): Room {
    let room = this.#rooms.get(id);
    if (room === undefined) {
      room = { openedAt: this.#now(), visitors: new Map(), leftAt: new Map(), lags: [0, 0] };
      this.#rooms.set(id, room);
      this.#emptiedAt.set(id, room.openedAt);
    }
    return room;
  }
}
