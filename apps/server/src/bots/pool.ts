import { availableParallelism } from "node:os";
import type { Outcome, Result } from "@lastmove/engine";
import Tinypool from "tinypool";
import type { MoveTask, SeatTask } from "./worker";

const QUICK_MS = 40;
const DEEP_THREADS = Math.min(Math.max(availableParallelism() - 2, 1), 8);

/** Where bots think. */
export interface Bots {
  move(task: MoveTask): Promise<string>;
  /** Whether the bot moves first, or why it cannot play. */
  seat(task: SeatTask): Promise<Result<boolean>>;
  /** Whether a match may start from a setup that brings its own rule. */
  vet(setup: string): Promise<Result<null>>;
  judge(setup: string): Promise<Outcome | "unknown">;
}

/**
 * The worker threads in which bots think, off the event loop. Every task is first tried briefly on a
 * thread that does nothing else, so that cheap ones never queue behind a long search.
 */
export class BotPool implements Bots {
  readonly #quick: Tinypool;
  readonly #deep: Tinypool;

  constructor(worker: URL) {
    this.#quick = new Tinypool({ filename: worker.href, minThreads: 1, maxThreads: 1 });
    this.#deep = new Tinypool({
      filename: worker.href,
      minThreads: DEEP_THREADS,
      maxThreads: DEEP_THREADS,
    });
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
    return this.#quick.queueSize + this.#deep.queueSize;
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.destroy(), this.#deep.destroy()]);
  }

  async #run<Value>(
    name: "move" | "seat" | "vet" | "judge",
    task: { readonly setup: string },
  ): Promise<Value> {
    return (
      (await this.#quick.run({ ...task, ms: QUICK_MS }, { name })) ?? this.#deep.run(task, { name })
    );
  }
}
