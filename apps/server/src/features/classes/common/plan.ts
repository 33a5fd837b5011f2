import { fail } from "@lastmove/engine";
import type { Activity } from "@lastmove/protocol";
import type { ClassRow } from "./tables";

/** An activity with what only the server needs of it. */
export interface Plan extends Activity {
  /** The round in which the activity began. */
  readonly firstRound: number;
  /** When this round began, unless it is the activity's first. */
  readonly roundStartedAt?: number;
  /** Of its row in `class_activities`. One stored in format 006 has none. */
  readonly activityId?: string;
  readonly setups: readonly string[];
  /** The pupils' ids, the one who starts first. A pupil in no pair plays the bot. */
  readonly pairs: readonly (readonly [string, string])[];
  /** How many times partners have changed. */
  readonly rotation: number;
}

export const MOVED_ON = fail("stale", "The class has moved on.");

export function roundOf(row: ClassRow): number {
  return planOf(row)?.round ?? 0;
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

/** The next round of the same activity, among the pupils who are there. */
export function nextRound(
  plan: Plan,
  pupilIds: readonly string[],
  swap: "seats" | "partners",
): Plan {
  const rotation = swap === "partners" ? nextRotation(plan, pupilIds) : plan.rotation;
  const kept = (swap === "seats" ? plan.pairs : [])
    .filter((pair) => pair.every((id) => pupilIds.includes(id)))
    .map(([one, other]) => [other, one] as const);
  const unpaired = pupilIds.filter((id) => !kept.some((pair) => pair.includes(id)));
  const pairs = plan.mode === "pairs" ? [...kept, ...pairUp(unpaired, rotation)] : [];
  return { ...plan, round: plan.round + 1, rotation, pairs };
}

export function setupFor({ setups }: Plan, index: number): string {
  return setups[index % setups.length] ?? "";
}
