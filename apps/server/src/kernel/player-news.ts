import type { Bus, Topic } from "../platform/bus/bus";
import type { InBackground } from "../platform/time/jobs";
import { playerRoom, type Rooms } from "./api/rooms";
import type { Players } from "./identity/players";
import type { Matches } from "./matches/matches";
import type { PresenceStore } from "./presence/store";
import type { Sessions } from "./sessions/sessions";

interface PlayerNewsDeps {
  readonly bus: Bus;
  readonly rooms: Rooms;
  readonly players: Players;
  readonly sessions: Sessions;
  readonly matches: Matches;
  readonly store: PresenceStore | undefined;
  readonly inBackground: InBackground;
}

/** After a change to a player is stored, brings their matches and connections into line, on every node. */
export class PlayerNews {
  readonly #deps: PlayerNewsDeps;
  readonly #changed: Topic<string>;
  readonly #erased: Topic<string>;
  readonly #signedOut: Topic<readonly string[]>;

  constructor(deps: PlayerNewsDeps) {
    const { bus, sessions, inBackground } = deps;
    this.#deps = deps;
    this.#changed = bus.topic("changed players");
    this.#erased = bus.topic("erased players");
    this.#signedOut = bus.topic("signed-out devices");
    this.#changed.subscribe((playerId) => inBackground(this.#refreshHere(playerId)));
    this.#erased.subscribe((playerId) => inBackground(this.#forgetHere(playerId)));
    this.#signedOut.subscribe((deviceIds) => sessions.disconnectDevices(deviceIds));
  }

  /** What they may see, or what an owner calls them, has changed. */
  changed(playerId: string): Promise<void> {
    this.#changed.publish(playerId);
    return this.#refreshHere(playerId);
  }

  /** Their own name or username has changed. */
  async renamed(playerId: string): Promise<void> {
    await this.changed(playerId);
    const player = (await this.#deps.players.find(playerId)) ?? null;
    this.#deps.rooms.emitEverywhere(playerRoom(playerId), "me:changed", { player });
  }

  signedOut(deviceIds: readonly string[]): void {
    if (deviceIds.length === 0) return;
    this.#signedOut.publish(deviceIds);
    this.#deps.sessions.disconnectDevices(deviceIds);
  }

  /** For sign-outs that were found in the database. One may be all that this node learns of an erasure. */
  async foundSignedOut(deviceIds: readonly string[]): Promise<void> {
    const { sessions, players } = this.#deps;
    for (const playerId of new Set(sessions.disconnectDevices(deviceIds)))
      if ((await players.find(playerId)) === undefined) await this.#forgetHere(playerId);
  }

  erased(playerId: string): Promise<void> {
    this.#erased.publish(playerId);
    return this.#forgetHere(playerId);
  }

  async #refreshHere(playerId: string): Promise<void> {
    await this.#deps.sessions.recheckAccess(playerId);
    await this.#deps.matches.refreshPlayer(playerId);
  }

  async #forgetHere(playerId: string): Promise<void> {
    this.#deps.sessions.disconnect(playerId);
    await this.#deps.matches.refreshPlayer(playerId);
    await this.#deps.store?.forget(playerId);
  }
}
