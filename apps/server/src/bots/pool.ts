import { availableParallelism } from "node:os";
import type { Result } from "@lastmove/engine";
import Tinypool from "tinypool";
import type { MoveTask, SeatTask } from "./worker";

/** Two at the least, so that one long search holds up no other bot. */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 8);

/** The worker threads in which bots think, off the event loop. */
export class BotPool {
  readonly #threads: Tinypool;

  constructor(worker: URL) {
    this.#threads = new Tinypool({
      filename: worker.href,
      minThreads: THREADS,
      maxThreads: THREADS,
    });
  }

  move(task: MoveTask): Promise<string> {
    return this.#threads.run(task, { name: "move" });
  }

  /** Whether the bot moves first, or why it cannot play. */
  seat(task: SeatTask): Promise<Result<boolean>> {
    return this.#threads.run(task, { name: "seat" });
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
