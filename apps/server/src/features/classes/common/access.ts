import { fail, ok } from "@lastmove/engine";
import type { Answer } from "@lastmove/protocol";
import type { Membership, OwnerRules } from "../../../kernel";
import type { Locks } from "../../../platform/locks/locks";
import type { MemberStore } from "./members";
import { type ClassStore, OWNER_KIND } from "./store";
import type { ClassRow, MemberRow } from "./tables";

export const PAUSED = fail("not-allowed", "The teacher has paused the class.");
/** A stranger is not told whether a class exists. */
const NO_SUCH_CLASS = fail("not-found", "There is no such class, or you are not in it.");
const PLACE_TAKEN = fail(
  "seat-taken",
  "You are in this class with your other sign-in. Join it again to continue here.",
);

/** A class, and one of its members. */
export interface Classroom {
  readonly row: ClassRow;
  readonly me: MemberRow;
}

type Role = "teacher" | "pupil";

/** Who may see a class and its matches, and who may change it. */
export class ClassAccess implements OwnerRules {
  readonly kind = OWNER_KIND;
  readonly #classes: ClassStore;
  readonly #members: MemberStore;
  readonly #locks: Locks;

  constructor(classes: ClassStore, members: MemberStore, locks: Locks) {
    this.#classes = classes;
    this.#members = members;
    this.#locks = locks;
  }

  /** The class, if the player is a member, and has the role if one is named. */
  async read(id: string, playerId: string, role?: Role): Promise<Answer<Classroom>> {
    const me = await this.#members.find(id, playerId);
    if (me === undefined && (await this.#members.placeOf(id, playerId))?.role === "pupil")
      return PLACE_TAKEN;
    const row = me && me.role !== "removed" ? await this.#classes.find("id", id) : undefined;
    if (me === undefined || row === undefined) return NO_SUCH_CLASS;
    if (role !== undefined && me.role !== role)
      return fail(
        "forbidden",
        `Only ${role === "teacher" ? "the teacher" : "a pupil"} can do that.`,
      );
    return ok({ row, me });
  }

  /** Changes to one class happen one at a time. No search may run meanwhile, since it would hold up the whole class. */
  locked<Value>(id: string, work: () => Promise<Value>): Promise<Value> {
    return this.#locks.run(`class ${id}`, work);
  }

  change<Value>(
    id: string,
    playerId: string,
    role: Role,
    work: (room: Classroom) => Promise<Answer<Value>>,
  ): Promise<Answer<Value>> {
    return this.locked(id, async () => {
      const room = await this.read(id, playerId, role);
      return room.ok ? work(room.value) : room;
    });
  }

  async maySee({ ownerId, playerId }: Membership): Promise<boolean> {
    return ((await this.#members.find(ownerId, playerId))?.role ?? "removed") !== "removed";
  }

  async pause(id: string): Promise<typeof PAUSED | undefined> {
    return (await this.#classes.isWaiting(id)) ? PAUSED : undefined;
  }

  seatNames(seats: readonly Membership[]): Promise<(string | undefined)[]> {
    return this.#members.namesOf(seats);
  }
}
