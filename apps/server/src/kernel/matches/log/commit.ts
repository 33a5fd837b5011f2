import type { Database } from "../../../platform/database/database";
import type { Change, MatchRecord } from "../record/record";
import { appendEvents, type NextEvent } from "./append";
import { eventRowsOf, factsOf, standingOf } from "./rows";

interface Begin {
  readonly kind: "begin";
  readonly change: Change;
  readonly key: string | undefined;
}

interface Append extends NextEvent {
  readonly kind: "append";
  /** A log that begins if this entry is written, as a rematch does. */
  readonly sequel: Change | undefined;
}

export type Write = Begin | Append;

/** Runs inside a commit, so its writes happen exactly once. If it throws, the whole commit fails. */
export type MatchHook = (transaction: Database, record: MatchRecord) => Promise<void>;

export interface MatchHooks {
  readonly matchCreated: MatchHook;
  /** With any result, `abort` included. */
  readonly matchFinished: MatchHook;
}

function finishes({ before, change }: Append): boolean {
  return change.record.match.status === "over" && before.match.status !== "over";
}

/** Gives the ids of the matches that were written. The others lost a race. */
export function commit(
  db: Database,
  writes: readonly Write[],
  hooks: MatchHooks,
): Promise<Set<string>> {
  const appends = writes.filter((write) => write.kind === "append");
  const begins = writes.filter((write) => write.kind === "begin");
  // Most commits are only moves, and need no transaction around the one step that writes them.
  if (begins.length === 0 && !appends.some((append) => append.sequel || finishes(append)))
    return appendEvents(db, appends);

  return db.transaction().execute(async (transaction) => {
    const written = await appendEvents(transaction, appends);
    for (const append of appends.filter(({ before }) => written.has(before.match.id))) {
      if (finishes(append)) await hooks.matchFinished(transaction, append.change.record);
      if (append.sequel) begins.push({ kind: "begin", change: append.sequel, key: undefined });
    }
    for (const { change, key } of begins) {
      if (!(await insertMatch(transaction, change, key))) continue;
      written.add(change.record.match.id);
      await hooks.matchCreated(transaction, change.record);
    }
    return written;
  });
}

async function insertMatch(
  transaction: Database,
  change: Change,
  key: string | undefined,
): Promise<boolean> {
  const { record } = change;
  const { numInsertedOrUpdatedRows: inserted } = await transaction
    .insertInto("matches")
    .values({ ...factsOf(record, key), ...standingOf(record) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (inserted) await transaction.insertInto("match_events").values(eventRowsOf(change)).execute();
  return Boolean(inserted);
}
