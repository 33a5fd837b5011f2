import { type Lobby, lobbyChanges } from "@lastmove/protocol";
import type { Audience, Caller, Guard, Rooms } from "../../kernel";
import { Queues } from "../../platform/locks/queues";
import type { Board, LobbyBoard } from "./board";

/** A watcher is sent the whole lobby each time, or only what has changed. */
const FORMS = ["whole", "changes"] as const;
type Form = (typeof FORMS)[number];

interface Publication {
  readonly board: Board;
  /** What is shown to the watchers who are kept apart from some challenger. */
  readonly ownViews: Map<string, Lobby>;
}

/** The connections that watch in one form: everyone's, or one player's. */
function roomOf(form: Form, playerId?: string): string {
  return playerId === undefined ? `lobby:${form}` : `lobby:${form}:${playerId}`;
}

function seenBy(playerId: string | undefined, { board, ownViews }: Publication): Lobby {
  return ownViews.get(playerId ?? "") ?? board.lobby;
}

/** Sends the lobby to this node's watchers. */
export class LobbyNews {
  readonly #board: LobbyBoard;
  readonly #rooms: Rooms;
  readonly #guard: Guard;
  /** Nobody enters during a publication, so each watcher's copy is the one that the next changes start from. */
  readonly #turns = new Queues();
  /** The players who are in the lobby at this node, and some who have left since the last publication. */
  readonly #watchers = new Set<string>();
  /** Undefined while nobody watches. */
  #last: Publication | undefined;
  /**
   * A newcomer to the whole form reads a fresher lobby than `#last`. If the lobby then changes back, nothing
   * differs from `#last` but their copy is wrong, so the next publication goes to that form regardless.
   */
  #isWholeOwed = false;

  constructor(board: LobbyBoard, rooms: Rooms, guard: Guard) {
    this.#board = board;
    this.#rooms = rooms;
    this.#guard = guard;
  }

  /** Gives the copy that the next changes start from, or for the whole form the lobby as it is now. */
  async watch(caller: Caller<string | undefined>, form: Form, isOn: boolean): Promise<Lobby> {
    const { playerId } = caller;
    const published = await this.#turns.run("lobby", () =>
      this.#enter(caller, isOn ? form : undefined),
    );
    if (form === "changes") return published;
    const latest = await this.#publicationOf(await this.#board.read(), playerId ? [playerId] : []);
    this.#isWholeOwed ||= isOn;
    return seenBy(playerId, latest);
  }

  publish(): Promise<void> {
    return this.#turns.run("lobby", async () => {
      for (const id of this.#watchers) if (!this.#isWatching(id)) this.#watchers.delete(id);
      if (!this.#isWatching()) this.#last = undefined;
      const before = this.#last;
      if (before === undefined) return;
      const after = await this.#publicationOf(await this.#board.read(), [...this.#watchers]);
      this.#last = after;

      const apart = [...new Set([...before.ownViews.keys(), ...after.ownViews.keys()])];
      this.#send(before.board.lobby, after.board.lobby, (form) => ({
        room: roomOf(form),
        except: apart.map((id) => roomOf(form, id)),
      }));
      for (const id of apart)
        this.#send(seenBy(id, before), seenBy(id, after), (form) => roomOf(form, id));
      this.#isWholeOwed = false;
    });
  }

  /** With no form, the caller stops watching. */
  async #enter(caller: Caller<string | undefined>, form: Form | undefined): Promise<Lobby> {
    const { playerId } = caller;
    this.#last ??= { board: await this.#board.read(), ownViews: new Map() };
    if (playerId !== undefined && !this.#watchers.has(playerId)) {
      const { ownViews } = await this.#publicationOf(this.#last.board, [playerId]);
      for (const [id, view] of ownViews) this.#last.ownViews.set(id, view);
      this.#watchers.add(playerId);
    }
    for (const each of FORMS) {
      for (const room of [roomOf(each), roomOf(each, playerId)])
        caller[each === form ? "join" : "leave"](room);
    }
    return seenBy(playerId, this.#last);
  }

  #send(before: Lobby, after: Lobby, audience: (form: Form) => Audience): void {
    const changes = lobbyChanges(before, after);
    if (changes) this.#rooms.emitHere(audience("changes"), "lobby:changes", changes);
    if (changes || this.#isWholeOwed) this.#rooms.emitHere(audience("whole"), "lobby:state", after);
  }

  async #publicationOf(board: Board, watchers: readonly string[]): Promise<Publication> {
    const apart = await this.#guard.keptApart([...board.challengers.values()], watchers);
    const ownViews = new Map<string, Lobby>();
    for (const [id, challengerId] of board.challengers) {
      for (const playerId of apart.get(challengerId) ?? []) {
        const view = ownViews.get(playerId) ?? board.lobby;
        const challenges = view.challenges.filter((challenge) => challenge.id !== id);
        ownViews.set(playerId, { ...view, challenges });
      }
    }
    return { board, ownViews };
  }

  /** One player, or anyone. */
  #isWatching(playerId?: string): boolean {
    return FORMS.some((form) => this.#rooms.sizeHere(roomOf(form, playerId)) > 0);
  }
}
