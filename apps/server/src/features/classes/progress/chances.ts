import { setImmediate as nextTurn } from "node:timers/promises";
import type { Outcome } from "@lastmove/engine";
import { hashOf, historyOf, type MatchRecord } from "../../../kernel";

const EVENTS_AT_ONCE = 100;

/** A pupil had a winning move. */
export interface Chance {
  readonly playerId: string;
  readonly positionHash: string;
  /** The version of the move that they made. */
  readonly version: number;
  readonly isKept: boolean;
}

export type Judge = (setup: string) => Promise<Outcome | "unknown">;

/**
 * The chances in a match after some version. Only the first move made in a position counts, even if it was
 * taken back: it shows what its player thought. A position that the solver cannot settle counts for nothing.
 */
export async function chancesIn(
  record: MatchRecord,
  after: number,
  judge: Judge,
): Promise<Chance[]> {
  const chances: Chance[] = [];
  const tried = new Set<string>();
  for (const { event, before } of historyOf(record)) {
    const { version } = event;
    if (version % EVENTS_AT_ONCE === 0) await nextTurn();
    const playerId = event.type === "moved" ? record.playerIds[event.seat] : undefined;
    if (event.type !== "moved" || playerId === undefined) continue;
    const positionHash = hashOf(before);
    const isFirstTry = !tried.has(playerId + positionHash);
    tried.add(playerId + positionHash);
    if (version <= after || !isFirstTry || (await judge(before)) !== "win") continue;
    const next = await judge(event.position);
    if (next !== "unknown")
      chances.push({ playerId, positionHash, version, isKept: next === "loss" });
  }
  return chances;
}

/**
 * Whether a pupil who faced the bot chose the side that wins. It is judged with their first move.
 * Undefined if they left it to chance or to the bot, or if neither side wins.
 */
export async function choseWell(
  { match, events }: MatchRecord,
  after: number,
  judge: Judge,
): Promise<boolean | undefined> {
  const hasChosen =
    match.seats[1]?.bot && (match.firstRule === "me" || match.firstRule === "opponent");
  const firstMove = events.find((event) => event.type === "moved" && event.seat === 0);
  const outcome =
    hasChosen && (firstMove?.version ?? 0) > after ? await judge(match.setup) : "unknown";
  return outcome === "win" || outcome === "loss"
    ? (outcome === "win") === (match.first === 0)
    : undefined;
}
