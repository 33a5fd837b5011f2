import { backwards } from "./backwards";
import type { Chapter, Lesson } from "./lesson";
import { mirror } from "./mirror";
import { misere } from "./misere";
import { nim } from "./nim";
import { noChoice } from "./no-choice";
import { pairing } from "./pairing";
import { values } from "./values";

/** The course is data. A lesson's slug is in links and in saved progress, so it never changes. */
export const CHAPTERS: readonly Chapter[] = [
  pairing,
  misere,
  backwards,
  mirror,
  noChoice,
  nim,
  values,
];

export const LESSONS: readonly Lesson[] = CHAPTERS.flatMap(({ lessons }) => lessons);

export function numberOf(lesson: Lesson): number {
  return LESSONS.indexOf(lesson) + 1;
}

export function findLesson(slug: string | undefined): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.slug === slug);
}
