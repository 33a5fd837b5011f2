import { LESSONS } from "@lastmove/course";
import type { Lesson } from "@lastmove/course/lesson";
import { variantOf } from "@lastmove/course/variant";
import { MOST_SETUPS } from "@lastmove/protocol";
import { useState } from "react";
import { indices } from "@/ui/lists";
import { type Dealer, dealOf, useDealer } from "@/widgets/setup/useDealer";
import { type Draft, useDraft } from "@/widgets/setup/useDraft";

/** What a teacher is choosing to put before the class: a lesson's position, or a setup of their own. */
export interface SetupChoice {
  readonly lesson: Lesson | undefined;
  readonly draft: Draft;
  readonly dealer: Dealer;
  /** Any slug that is not a lesson's means a setup of the teacher's own. */
  chooseLesson(slug: string): void;
  /** The same game with other numbers, to share out among the pupils. */
  variants(): string[];
}

export function useSetupChoice(): SetupChoice {
  const [lesson, setLesson] = useState(LESSONS[0]);
  const draft = useDraft(LESSONS[0]?.setup ?? "");
  const dealer = useDealer(draft.type, MOST_SETUPS);

  function chooseLesson(slug: string): void {
    const chosen = LESSONS.find((one) => one.slug === slug);
    setLesson(chosen);
    dealer.setDeal(undefined);
    if (chosen) draft.type(chosen.setup);
  }

  function variants(): string[] {
    const dealt = lesson === undefined && dealOf(dealer, draft.text) && dealer.dealing.answer;
    if (dealt) return [...dealt];
    const variant = (): string =>
      lesson?.fresh(Math.random) ?? variantOf(draft.position, Math.random);
    return [...new Set(indices(5 * MOST_SETUPS).map(variant))].slice(0, MOST_SETUPS);
  }

  return { lesson, draft, dealer, chooseLesson, variants };
}
