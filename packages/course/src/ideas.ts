import { largest, type Position, readAmounts, sizeOf } from "@lastmove/engine";
import { CHAPTERS } from ".";
import type { Idea } from "./lesson";
import { heapsOf } from "./numbers";

const IDEA_BY_GAME: Readonly<Record<string, Idea>> = {
  tokens: "mirror",
  cram: "mirror",
  pick: "mirror",
  rooks: "no-choice",
  chocolate: "no-choice",
  twos: "no-choice",
  divide: "nim",
};

/** Whether every amount from 1 up to some limit is allowed, so that any move can be topped up to a fixed total. */
function canBeToppedUp(list: string | undefined): boolean {
  const amounts = readAmounts("amounts", list ?? "", 1n);
  return amounts.ok && sizeOf(amounts.value) === largest(amounts.value);
}

/** The idea that wins a game from this start. Working backwards wins any game, so it is the idea of all the rest. */
export function ideaOf(start: Position): Idea {
  const { game, options, misere } = start.line;
  const taught = CHAPTERS.find(({ lessons }) => lessons.some(({ setup }) => setup === start.setup));
  if (taught !== undefined) return taught.slug;
  if (IDEA_BY_GAME[game] === "no-choice") return "no-choice";
  if (misere) return "misere";
  if (start.parts !== undefined) return "values";
  if (game === "nim") return heapsOf(start).length > 2 ? "nim" : "mirror";
  if (game === "subtraction" && heapsOf(start).length > 1) return "values";
  if (game === "subtraction" || game === "race")
    return canBeToppedUp(options.take ?? options.add) ? "pairing" : "backwards";
  return IDEA_BY_GAME[game] ?? "backwards";
}

/** The idea of the chapter that holds this lesson, if there is such a lesson. */
export function ideaOfLesson(slug: string | undefined): Idea | undefined {
  return CHAPTERS.find(({ lessons }) => lessons.some((lesson) => lesson.slug === slug))?.slug;
}
