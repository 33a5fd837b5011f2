import { type MatchRecord, playerRoom, type Rooms } from "../../../kernel";
import type { Time } from "../../../platform/time/time";
import type { Classroom } from "./access";
import type { MemberStore } from "./members";
import { isHomework } from "./results";
import type { ClassStore } from "./store";
import type { ClassRow } from "./tables";

interface ClassNewsDeps {
  readonly classes: ClassStore;
  readonly members: MemberStore;
  readonly rooms: Rooms;
  readonly time: Time;
}

interface Viewer {
  readonly classId: string;
  readonly playerId: string;
  /** The class's `used_at` in a pupil's view. A teacher's view changes with much besides. */
  readonly seen: number | "teacher";
}

/** Sends `class:changed`, which says only that something has. Each member then asks for their own view. */
export class ClassNews {
  readonly #deps: ClassNewsDeps;
  readonly #changedStandings = new Set<string>();
  readonly #changedArenas = new Set<string>();
  readonly #onlineChanges = new Set<string>();
  /** Only on a node that may miss the others' news. */
  readonly #viewers: Map<string, Viewer> | undefined;

  constructor(deps: ClassNewsDeps, isShared: boolean) {
    this.#deps = deps;
    this.#viewers = isShared ? new Map() : undefined;
  }

  /** Stores a change to a class, which counts as a use of it, and tells every member. */
  async save(id: string, change: Partial<ClassRow> = {}): Promise<void> {
    await this.saveQuietly(id, change);
    await this.sendToAll(id);
  }

  async saveQuietly(id: string, change: Partial<ClassRow>): Promise<void> {
    await this.#deps.classes.update(id, { ...change, used_at: this.#deps.time.now() });
  }

  async sendToAll(id: string): Promise<void> {
    this.send(id, await this.#deps.members.withRole(id, "teacher", "pupil"));
  }

  send(id: string, to: readonly { player_id: string }[]): void {
    for (const member of to)
      this.#deps.rooms.emitEverywhere(playerRoom(member.player_id), "class:changed", { id });
  }

  /** For what only teachers see. However many moves are made, they are told once at the next `flush`. */
  standingsChanged(classId: string): void {
    this.#changedStandings.add(classId);
  }

  /** A result changes a pupil's homework, and in an arena everyone's rank. */
  matchChanged({ match, playerIds }: MatchRecord): void {
    if (match.class === undefined) return;
    const { id, index } = match.class;
    this.standingsChanged(id);
    if (match.status !== "over" || index === undefined) return;
    if (isHomework(match)) this.send(id, [{ player_id: playerIds[0] ?? "" }]);
    else this.#changedArenas.add(id);
  }

  onlineChanged(playerId: string): void {
    this.#onlineChanges.add(playerId);
  }

  /** Has the next `poll` that finds a change tell this member. */
  subscribe({ row, me }: Classroom): void {
    this.#viewers?.set(`${row.id} ${me.player_id}`, {
      classId: row.id,
      playerId: me.player_id,
      seen: me.role === "teacher" ? "teacher" : row.used_at,
    });
  }

  async flush(): Promise<void> {
    const { members } = this.#deps;
    const playerIds = drain(this.#onlineChanges);
    for (const member of playerIds.length > 0 ? await members.ofPlayers(playerIds) : [])
      if (member.role === "pupil") this.standingsChanged(member.class_id);
    for (const id of drain(this.#changedArenas)) this.send(id, await members.withRole(id, "pupil"));
    for (const id of drain(this.#changedStandings))
      this.send(id, await members.withRole(id, "teacher"));
  }

  /** Tells this node's viewers of what the bus may have lost. Each is told once, until they view the class again. */
  async poll(): Promise<void> {
    const { classes, rooms } = this.#deps;
    const viewers = [...(this.#viewers ?? [])];
    if (viewers.length === 0) return;
    const lastUsed = await classes.lastUsed([
      ...new Set(viewers.map(([, { classId }]) => classId)),
    ]);
    for (const [key, viewer] of viewers) {
      const room = playerRoom(viewer.playerId);
      if (viewer.seen === lastUsed.get(viewer.classId) && rooms.sizeHere(room) > 0) continue;
      this.#viewers?.delete(key);
      rooms.emitHere(room, "class:changed", { id: viewer.classId });
    }
  }
}

function drain<Item>(set: Set<Item>): Item[] {
  const items = [...set];
  set.clear();
  return items;
}
