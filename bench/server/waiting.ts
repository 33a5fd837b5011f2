const PATIENCE_MS = 30_000;

/** Every wait on a server goes through here, so that a lost message fails the run. */
export function inTime<Value>(what: string, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`Waited ${PATIENCE_MS / 1000} s for ${what}.`)),
      PATIENCE_MS,
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Runs `count` jobs, `lanes` of them at a time. */
export async function inLanes<Value>(
  count: number,
  lanes: number,
  job: (index: number) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  let next = 0;
  await Promise.all(
    Array.from({ length: lanes }, async () => {
      for (let index = next++; index < count; index = next++) values[index] = await job(index);
    }),
  );
  return values;
}

/** The item at an index that wraps around. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error("There is nothing to choose from.");
  return item;
}
