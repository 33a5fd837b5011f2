import type { Database } from "../storage/database";
import type { Time } from "./time";

export const HEARTBEAT_MS = 1_000;

/**
 * A clock that runs only while the server can take moves: the time of day, less all the downtime there
 * has ever been. Matches keep every time by it, so an outage is charged to nobody and no match needs
 * mending after one. A heartbeat in the database shows where an outage began.
 */
export class ServiceClock {
  readonly #db: Database;
  readonly #time: Time;
  #beatAt: number;
  #downtime: number;

  private constructor(db: Database, time: Time, beatAt: number, downtime: number) {
    this.#db = db;
    this.#time = time;
    this.#beatAt = beatAt;
    this.#downtime = downtime;
  }

  static async resume(db: Database, time: Time): Promise<ServiceClock> {
    const last = await db.selectFrom("heartbeat").selectAll().executeTakeFirst();
    const now = time.now();
    const clock = new ServiceClock(
      db,
      time,
      now,
      last === undefined ? 0 : last.downtime + now - last.at,
    );
    await clock.beat();
    return clock;
  }

  /** It stands still if heartbeats stop, as when the machine sleeps or the disk is full. */
  now(): number {
    const sinceBeat = Math.min(
      Math.max(this.#time.now() - this.#beatAt, 0),
      this.#time.longestPauseMs,
    );
    return this.#beatAt + sinceBeat - this.#downtime;
  }

  async beat(): Promise<void> {
    const at = this.#time.now();
    const beat = { at, downtime: at - this.now() };
    await this.#db
      .insertInto("heartbeat")
      .values({ id: 1, ...beat })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(beat))
      .execute();
    this.#beatAt = beat.at;
    this.#downtime = beat.downtime;
  }
}
