import { availableParallelism } from "node:os";
import type { Outcome, Result } from "@lastmove/engine";
import Tinypool from "tinypool";
import type { MoveTask, SeatTask } from "./worker";

/** A task that outlasts one lane begins again in the next. The longer it is, the more it yields the processor. */
const LANES = [
  { ms: 1, threads: 1, niceness: 0 },
  { ms: 40, threads: 1, niceness: 10 },
  {
    ms: Number.POSITIVE_INFINITY,
    threads: Math.min(Math.max(availableParallelism() - 2, 1), 8),
    niceness: 19,
  },
] as const;

/** Where bots think. */
export interface Bots {
  move(task: MoveTask): Promise<string>;
  /** Whether the bot moves first, or why it cannot play. */
  seat(task: SeatTask): Promise<Result<boolean>>;
  /** Whether a match may start from a setup that brings its own rule. */
  vet(setup: string): Promise<Result<null>>;
  judge(setup: string): Promise<Outcome | "unknown">;
}

/** The worker threads in which bots think: off the event loop, and with no cheap task behind a long search. */
export class BotPool implements Bots {
  readonly #lanes: readonly { readonly ms: number; readonly pool: Tinypool }[];

  constructor(worker: URL) {
    this.#lanes = LANES.map(({ ms, threads, niceness }) => ({
      ms,
      pool: new Tinypool({
        filename: worker.href,
        minThreads: threads,
        maxThreads: threads,
        workerData: { niceness },
      }),
    }));
  }

  move(task: MoveTask): Promise<string> {
    return this.#run("move", task);
  }

  seat(task: SeatTask): Promise<Result<boolean>> {
    return this.#run("seat", task);
  }

  vet(setup: string): Promise<Result<null>> {
    return this.#run("vet", { setup });
  }

  judge(setup: string): Promise<Outcome | "unknown"> {
    return this.#run("judge", { setup });
  }

  get waiting(): number {
    return this.#lanes.reduce((sum, { pool }) => sum + pool.queueSize, 0);
  }

  async close(): Promise<void> {
    await Promise.all(this.#lanes.map(({ pool }) => pool.destroy()));
  }

  async #run<Value>(
    name: "move" | "seat" | "vet" | "judge",
    task: { readonly setup: string },
  ): Promise<Value> {
    for (const { ms, pool } of this.#lanes) {
      const value: Value | undefined = await pool.run({ ...task, ms }, { name });
      if (value !== undefined) return value;
    }
    throw new Error(`A task with no time limit gave no answer: ${name} ${task.setup}`);
  }
}
