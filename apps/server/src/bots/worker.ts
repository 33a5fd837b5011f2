/** What a worker thread does for the pool. Solvers run nowhere else on the server. */
import type { Result } from "@lastmove/engine";
import { chooseMove, type SeatWish, seatBot } from "@lastmove/engine/solver";

export interface MoveTask {
  readonly setup: string;
  readonly level: string;
}

export interface SeatTask extends MoveTask {
  readonly wish: SeatWish;
}

export function move({ setup, level }: MoveTask): string {
  return chooseMove(setup, level, Math.random);
}

export function seat({ setup, level, wish }: SeatTask): Result<boolean> {
  return seatBot(setup, level, wish, Math.random);
}
