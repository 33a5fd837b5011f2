import { commonLevels } from "@lastmove/engine";
import {
  FIRST_RULES,
  type FirstRule,
  LONGEST_CLOCK,
  LONGEST_INCREMENT,
  SHORTEST_CLOCK,
  type TimeControl,
} from "@lastmove/protocol";
import { Persisted, storedNumber } from "@/data/store/persisted";

export interface Preferences {
  readonly first: FirstRule;
  readonly level: string;
  readonly isPublic: boolean;
  readonly clock: TimeControl | undefined;
}

function storedClock(stored: unknown): TimeControl | undefined {
  const initial = storedNumber(stored, "initial", 0);
  const increment = storedNumber(stored, "increment", 0);
  const isAllowed =
    initial >= SHORTEST_CLOCK &&
    initial <= LONGEST_CLOCK &&
    increment >= 0 &&
    increment <= LONGEST_INCREMENT;
  return isAllowed ? { initial, increment } : undefined;
}

/** How the visitor last set a match up, so that a private player stays private. */
export const preferences = new Persisted<Preferences>("preferences", (stored) => {
  const { first, level, isPublic, clock }: Partial<Record<keyof Preferences, unknown>> =
    Object(stored);
  return {
    first: FIRST_RULES.find((rule) => rule === first) ?? "me",
    level: commonLevels().find((one) => one === level) ?? "perfect",
    isPublic: isPublic !== false,
    clock: storedClock(clock),
  };
});
