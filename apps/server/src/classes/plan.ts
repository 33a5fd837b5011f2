import type { Activity } from "@lastmove/protocol";
import type { ClassRow } from "../storage/schema";

/** An activity with what only the server needs of it. */
export interface Plan extends Activity {
  /** The round in which the activity began. */
  readonly firstRound: number;
  readonly setups: readonly string[];
  /** The pupils' ids, the one who starts first. A pupil in no pair plays the bot. */
  readonly pairs: readonly (readonly [string, string])[];
  /** How many times partners have changed. */
  readonly rotation: number;
}

export function planOf({ plan }: ClassRow): Plan | undefined {
  return plan === null ? undefined : JSON.parse(plan);
}

/** The circle method: one stays put while the rest turn, so nobody meets twice until all have met. */
export function pairUp(pupilIds: readonly string[], rotation: number): Plan["pairs"] {
  const [anchor, ...ring]: (string | undefined)[] =
    pupilIds.length % 2 === 0 ? [...pupilIds] : [undefined, ...pupilIds];
  const turn = rotation % Math.max(ring.length, 1);
  const circle = [anchor, ...ring.slice(turn), ...ring.slice(0, turn)];
  return circle.slice(0, circle.length / 2).flatMap((one, at) => {
    const other = circle.at(-1 - at);
    return one === undefined || other === undefined ? [] : [[one, other] as const];
  });
}

/** The next rotation that parts every pair. Pupils come and go, so it need not be the very next. */
export function nextRotation({ pairs, rotation }: Plan, pupilIds: readonly string[]): number {
  const partsAll = (turn: number): boolean =>
    pairUp(pupilIds, turn).every(
      ([one, other]) => !pairs.some((pair) => pair.includes(one) && pair.includes(other)),
    );
  return pupilIds.map((_, step) => rotation + 1 + step).find(partsAll) ?? rotation + 1;
}

export function setupFor({ setups }: Plan, place: number): string {
  return setups[place % setups.length] ?? "";
}
