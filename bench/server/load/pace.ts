import { setTimeout as sleep } from "node:timers/promises";
import { cycle } from "../waiting";
import type { Playable } from "./live-match";

/** Every match moves again as soon as its last move is done. Gives the number of moves. */
export async function flatOut(matches: readonly Playable[], movesEach: number): Promise<number> {
  await Promise.all(
    matches.map(async (match) => {
      for (let move = 0; move < movesEach; move++) await match.play();
    }),
  );
  return matches.length * movesEach;
}

/**
 * Moves at even intervals, the matches taking turns. Gives each move's latency in milliseconds.
 *
 * The schedule never waits for the server, and a move held up by its match's last one is timed all
 * the while. Timing starts when the driver wakes: its timers are coarser than a relay's latency.
 */
export async function paced(
  matches: readonly Playable[],
  perSecond: number,
  seconds: number,
): Promise<number[]> {
  const latencies: number[] = [];
  const lastMoves = new Map<Playable, Promise<void>>();
  const began = performance.now();
  for (let move = 0; move < perSecond * seconds; move++) {
    const early = began + (move * 1000) / perSecond - performance.now();
    if (early > 0) await sleep(Math.ceil(early));
    const match = cycle(matches, move);
    const wanted = performance.now();
    const play = async (): Promise<void> => {
      latencies.push((await match.play()) - wanted);
    };
    lastMoves.set(match, (lastMoves.get(match) ?? Promise.resolve()).then(play));
  }
  await Promise.all(lastMoves.values());
  return latencies;
}
