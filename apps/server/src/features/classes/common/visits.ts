import { DAY_MS, type Time } from "../../../platform/time/time";
import type { Classroom } from "./access";
import type { ClassStore } from "./store";
import type { ClassRow } from "./tables";

export function isRenewable(row: ClassRow, now: number): boolean {
  return now - row.used_at > DAY_MS;
}

/**
 * A teacher who opens their class is using it, so it must not expire. Like presence, a visit is noted
 * in memory. A job saves it, at most once a day for each class.
 */
export class TeacherVisits {
  readonly #classes: ClassStore;
  readonly #time: Time;
  readonly #unsaved = new Set<string>();

  constructor(classes: ClassStore, time: Time) {
    this.#classes = classes;
    this.#time = time;
  }

  note({ row, me }: Classroom): void {
    if (me.role === "teacher" && isRenewable(row, this.#time.now())) this.#unsaved.add(row.id);
  }

  async save(): Promise<void> {
    for (const id of this.#unsaved) {
      await this.#classes.update(id, { used_at: this.#time.now() });
      this.#unsaved.delete(id);
    }
  }
}
