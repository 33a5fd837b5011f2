import { FIRST_RULES, type FirstRule } from "@lastmove/protocol";
import { LEVELS } from "@/match/words";
import { Remembered } from "@/site/remembered";

export interface Preferences {
  readonly first: FirstRule;
  readonly level: string;
  readonly isPublic: boolean;
}

/** How the visitor last set a match up, so that a private player stays private. */
export const preferences = new Remembered<Preferences>("preferences", (stored) => {
  const { first, level, isPublic }: Partial<Record<keyof Preferences, unknown>> = Object(stored);
  return {
    first: FIRST_RULES.find((rule) => rule === first) ?? "me",
    level: LEVELS.find(({ value }) => value === level)?.value ?? "perfect",
    isPublic: isPublic !== false,
  };
});
