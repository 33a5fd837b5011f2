/** The game that every contender plays. Players always take 1, so that no match ends in a run. */
export const HEAP = 10_000;
export const MOST_TAKEN = 3;
export const SETUP = `subtraction ${HEAP} take=1-${MOST_TAKEN}`;

/** Moves are counted from 0, and seat 0 makes the first. */
export const moverOf = (ply: number): 0 | 1 => (ply % 2 === 0 ? 0 : 1);

export const heapAfter = (ply: number): number => HEAP - ply - 1;

export const moveLeaving = (heap: number): string => `1:${heap}`;

export const heapLeftBy = (move: string): number => Number(move.slice("1:".length));
