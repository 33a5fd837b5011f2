/** What a worker thread does for the pool. Solvers run nowhere else on the server. */
import { getPriority, setPriority } from "node:os";
import { workerData } from "node:worker_threads";
import type { Outcome, Result } from "@lastmove/engine";
import { chooseMove, outcomeOf, type SeatWish, seatBot, vetSetup } from "@lastmove/engine/solver";

// Tinypool passes its own data first.
const [, { niceness }]: [unknown, { niceness: number }] = workerData;
// Only on Linux is a priority the calling thread's, and not the whole process's.
if (process.platform === "linux" && niceness > getPriority()) setPriority(niceness);

export interface MoveTask {
  readonly setup: string;
  readonly level: string;
}

export interface SeatTask extends MoveTask {
  readonly wish: SeatWish;
}

/** A task with a time limit gives undefined when that runs out, and never a worse answer. */
type Timed<Task> = Task & { readonly ms: number };

class TooSlow extends Error {}

function within<Value>(ms: number, work: (check: () => void) => Value): Value | undefined {
  const deadline = performance.now() + ms;
  try {
    return work(() => {
      if (performance.now() > deadline) throw new TooSlow();
    });
  } catch (error) {
    if (error instanceof TooSlow) return undefined;
    throw error;
  }
}

export function move({ setup, level, ms }: Timed<MoveTask>): string | undefined {
  return within(ms, (check) => chooseMove(setup, level, Math.random, check));
}

export function judge({ setup, ms }: Timed<{ setup: string }>): Outcome | "unknown" | undefined {
  return within(ms, (check) => outcomeOf(setup, check));
}

export function vet({ setup, ms }: Timed<{ setup: string }>): Result<null> | undefined {
  return within(ms, (check) => vetSetup(setup, check));
}

export function seat({ setup, level, wish, ms }: Timed<SeatTask>): Result<boolean> | undefined {
  return within(ms, (check) => seatBot(setup, level, wish, Math.random, check));
}
