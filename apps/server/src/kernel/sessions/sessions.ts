import { EventEmitter } from "node:events";
import type { Owner } from "../api/owner";
import { type Connection, playerRoom } from "../api/rooms";
import type { PresenceStore } from "../presence/store";
import type { PresenceTracker } from "../presence/tracker";
import { ClientSession } from "./client-session";

interface SessionsDeps {
  readonly tracker: PresenceTracker;
  /** With one, other nodes' players count as online too. */
  readonly store: PresenceStore | undefined;
  maySee(owner: Owner, playerId?: string): Promise<boolean>;
}

interface SessionNews {
  /** A player's first connection to this node has opened, or their last has closed. */
  "online-changed": [playerId: string];
}

/** This node's connections, by player. */
export class Sessions extends EventEmitter<SessionNews> {
  readonly #deps: SessionsDeps;
  readonly #byPlayer = new Map<string, ClientSession[]>();

  constructor(deps: SessionsDeps) {
    super();
    this.#deps = deps;
  }

  open(connection: Connection): ClientSession {
    const session = new ClientSession(connection, this.#deps.tracker);
    const { playerId } = connection;
    if (playerId === undefined) return session;
    connection.join(playerRoom(playerId));
    this.#set(playerId, [...this.#of(playerId), session]);
    return session;
  }

  close(session: ClientSession): void {
    session.end();
    const { playerId } = session;
    if (playerId !== undefined)
      this.#set(
        playerId,
        this.#of(playerId).filter((other) => other !== session),
      );
  }

  /** Those of the players who have a connection to any node. */
  async onlineAmong(playerIds: readonly string[]): Promise<Set<string>> {
    return (
      this.#deps.store?.onlineAmong(playerIds) ??
      new Set(playerIds.filter((id) => this.#byPlayer.has(id)))
    );
  }

  /** Resolves once other nodes would count this node's players as online. Otherwise that takes a moment. */
  async saveOnline(): Promise<void> {
    await this.#deps.store?.flush();
  }

  /** For one player's connections, or for everyone's. */
  async recheckAccess(playerId?: string): Promise<void> {
    const sessions =
      playerId === undefined ? [...this.#byPlayer.values()].flat() : this.#of(playerId);
    for (const session of sessions) await session.recheckAccess(this.#deps.maySee);
  }

  disconnect(playerId: string): void {
    for (const session of this.#of(playerId)) session.disconnect();
  }

  /** Gives the ids of the players who lost a connection. */
  disconnectDevices(deviceIds: readonly string[]): string[] {
    if (deviceIds.length === 0) return [];
    const signedOut = new Set<string | undefined>(deviceIds);
    const sessions = [...this.#byPlayer.values()]
      .flat()
      .filter(({ deviceId }) => signedOut.has(deviceId));
    for (const session of sessions) session.disconnect();
    return sessions.flatMap(({ playerId }) => playerId ?? []);
  }

  #of(playerId: string): ClientSession[] {
    return this.#byPlayer.get(playerId) ?? [];
  }

  #set(playerId: string, sessions: ClientSession[]): void {
    const [wasOnline, isOnline] = [this.#byPlayer.has(playerId), sessions.length > 0];
    if (isOnline) this.#byPlayer.set(playerId, sessions);
    else this.#byPlayer.delete(playerId);
    if (wasOnline === isOnline) return;
    this.#deps.store?.noteOnline(playerId, isOnline);
    this.emit("online-changed", playerId);
  }
}
