import { CHAPTERS, numberOf } from "@lastmove/course";
import type { Lesson } from "@lastmove/course/lesson";
import type { ReactElement, ReactNode } from "react";
import { ButtonLink } from "@/ui/Button";
import { Actions } from "@/ui/Panel";
import { PrintButton } from "./PrintButton";
import styles from "./sheet.module.css";

interface Props {
  readonly title: string;
  readonly lead: string;
  readonly other: { readonly href: string; readonly label: string };
  each(lesson: Lesson): ReactNode;
}

/** The whole course on paper. */
export function Sheet({ title, lead, other, each }: Props): ReactElement {
  return (
    <div className={styles.sheet}>
      <h1>{title}</h1>
      <p>{lead}</p>
      <div className={styles.tools}>
        <Actions>
          <PrintButton />
          <ButtonLink href={other.href}>{other.label}</ButtonLink>
        </Actions>
      </div>
      {CHAPTERS.map((chapter) => (
        <section key={chapter.title}>
          <h2>{chapter.title}</h2>
          {chapter.lessons.map((lesson) => (
            <article key={lesson.slug}>
              <h3>
                {numberOf(lesson)}. {lesson.title}
              </h3>
              {each(lesson)}
            </article>
          ))}
        </section>
      ))}
    </div>
  );
}
