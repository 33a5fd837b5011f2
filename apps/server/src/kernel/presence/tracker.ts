import { EventEmitter } from "node:events";
import type { Seat } from "@lastmove/protocol";
import type { Connection } from "../api/rooms";
import { MatchPresence, type Seating, type VisitorRecord } from "./match-presence";
import type { PresenceStore } from "./store";

/** An emptied room is remembered this long, so that a reload does not restart an opponent's absence. */
const REMEMBERED_MS = 60_000;

interface Room extends VisitorRecord {
  /** Each visitor's connections: a player's by their id, and a spectator's by its own. */
  readonly visitors: Map<string, Set<Connection>>;
  readonly leftAt: Map<string, number>;
  /** By seat, so that a move resent on a new connection still gets its refund. */
  readonly lags: [number, number];
}

/** A match has its first visitor on this node, or has lost its last. */
interface AttendanceNews {
  attended: [id: string];
  unattended: [id: string];
}

/** Who is in which match. A player is there while any of their tabs is, so a dying socket marks nobody gone. */
export class PresenceTracker extends EventEmitter<AttendanceNews> {
  readonly #now: () => number;
  readonly #store: PresenceStore | undefined;
  readonly #rooms = new Map<string, Room>();
  readonly #emptiedAt = new Map<string, number>();
  #changed = new Set<string>();

  /** With a store, other nodes' visitors count too. */
  constructor(now: () => number, store: PresenceStore | undefined) {
    super();
    this.#now = now;
    this.#store = store;
  }

  enter(id: string, connection: Connection, asSpectator: boolean): void {
    const { visitors } = this.#room(id);
    const { id: asStranger, playerId: asPlayer = asStranger } = connection;
    const [who, notAs] = asSpectator ? [asStranger, asPlayer] : [asPlayer, asStranger];
    if (who !== notAs) this.#remove(id, notAs, connection);
    const isFirst = visitors.size === 0;
    const tabs = visitors.get(who) ?? new Set();
    if (tabs.size === 0) this.#noteChange(id, who, true);
    visitors.set(who, tabs.add(connection));
    this.#emptiedAt.delete(id);
    if (isFirst) this.emit("attended", id);
  }

  leave(id: string, connection: Connection): void {
    this.#remove(id, connection.id, connection);
    if (connection.playerId !== undefined) this.#remove(id, connection.playerId, connection);
  }

  /** Reads the presence of many matches at once. */
  async readAll(ids: readonly string[]): Promise<(id: string) => MatchPresence> {
    const shared = await this.#store?.readAll(ids);
    return (id) => {
      const room = this.#room(id);
      return new MatchPresence(room, shared?.get(id) ?? room, this.#now);
    };
  }

  async read(id: string): Promise<MatchPresence> {
    return (await this.readAll([id]))(id);
  }

  /** Times a round trip to each of the player's tabs. */
  measureLag(id: string, { playerIds }: Seating, seat: Seat, sentAt: number = this.#now()): void {
    const room = this.#rooms.get(id);
    for (const tab of room?.visitors.get(playerIds[seat] ?? "") ?? []) {
      tab.probe(() => {
        if (room !== undefined) room.lags[seat] = this.#now() - sentAt;
      });
    }
  }

  lagOf(id: string, seat: Seat): number {
    return this.#rooms.get(id)?.lags[seat] ?? 0;
  }

  isAttended(id: string): boolean {
    return Boolean(this.#rooms.get(id)?.visitors.size);
  }

  /** The matches that someone on this node is in. */
  attended(): string[] {
    return [...this.#rooms.keys()].filter((id) => this.isAttended(id));
  }

  markChanged(ids: readonly string[]): void {
    for (const id of ids) this.#changed.add(id);
  }

  /** The matches whose presence has changed since the last call, and that someone is here to hear of. */
  takeChanged(): string[] {
    const changed = [...this.#changed].filter((id) => this.isAttended(id));
    this.#changed = new Set();
    return changed;
  }

  /** Lets go of the rooms that have long been empty, and counts the rest. */
  tidy(): number {
    for (const [id, at] of this.#emptiedAt) {
      if (this.#now() - at <= REMEMBERED_MS) continue;
      for (const held of [this.#emptiedAt, this.#rooms, this.#changed]) held.delete(id);
    }
    return this.#rooms.size;
  }

  #remove(id: string, who: string, connection: Connection): void {
    const room = this.#rooms.get(id);
    const tabs = room?.visitors.get(who);
    if (room === undefined || !tabs?.delete(connection) || tabs.size > 0) return;
    room.visitors.delete(who);
    if (who === connection.playerId) room.leftAt.set(who, this.#now());
    this.#noteChange(id, who, false);
    if (room.visitors.size > 0) return;
    this.#emptiedAt.set(id, this.#now());
    this.emit("unattended", id);
  }

  #noteChange(id: string, who: string, isPresent: boolean): void {
    this.#changed.add(id);
    this.#store?.note(id, who, isPresent);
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
