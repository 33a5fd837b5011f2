import type { Logger } from "pino";
import type { Time } from "./time";

export type Chores = Readonly<Record<string, readonly [ms: number, work: () => Promise<unknown>]>>;

/** Runs each chore at its interval until the returned function is called. A run of failures is logged once. */
export function startChores(time: Time, logger: Logger, chores: Chores): () => void {
  let isStopped = false;
  const stops = Object.entries(chores).map(([chore, [ms, work]]) => {
    let isFailing = false;
    return time.every(ms, async () => {
      try {
        await work();
        if (isFailing) logger.warn({ chore }, "A chore works again");
        isFailing = false;
      } catch (error) {
        if (!isFailing && !isStopped) logger.error({ err: error, chore }, "A chore is failing");
        isFailing = true;
      }
    });
  });
  return () => {
    isStopped = true;
    for (const stop of stops) stop();
  };
}
