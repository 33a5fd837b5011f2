"use client";

import { CHAPTERS, LESSONS, numberOf } from "@lastmove/course";
import Link from "next/link";
import type { ReactElement } from "react";
import { SetupPicture } from "@/boards/SetupPicture";
import { useProgress } from "@/data/progress";
import { ButtonLink } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Actions } from "@/ui/Panel";
import styles from "./learn.module.css";

export function Contents(): ReactElement {
  const slugs = useProgress().lessons;
  const open = LESSONS.filter(({ slug }) => !slugs.includes(slug));
  const done = LESSONS.length - open.length;
  return (
    <div className={styles.contents}>
      <header>
        <h1>Learn to win</h1>
        <p>
          Seven ideas beat a perfect bot. Find each one yourself, see why it works, then use it on
          new numbers.
        </p>
        <label>
          <progress value={done} max={LESSONS.length} />
          {done} of {LESSONS.length} lessons finished
        </label>
        <Actions>
          <ButtonLink tone="primary" href={open[0] ? `/learn/${open[0].slug}` : "/puzzles"}>
            {open[0] ? (done > 0 ? "Continue" : "Start") : "On to the puzzles"}
          </ButtonLink>
          <ButtonLink href="/learn/worksheet">Worksheet</ButtonLink>
        </Actions>
      </header>
      {CHAPTERS.map(({ slug, title, idea, lessons }) => (
        <section key={slug} id={slug}>
          <h2>{title}</h2>
          <p>{idea}</p>
          <ol>
            {lessons.map((lesson) => (
              <li key={lesson.slug}>
                <Link href={`/learn/${lesson.slug}`} prefetch={false}>
                  <div aria-hidden="true">
                    <SetupPicture setup={lesson.setup} />
                  </div>
                  <span>
                    <small>
                      Lesson {numberOf(lesson)}
                      {slugs.includes(lesson.slug) && (
                        <b>
                          <Icon name="check" /> finished
                        </b>
                      )}
                    </small>
                    {lesson.title}
                  </span>
                </Link>
              </li>
            ))}
          </ol>
        </section>
      ))}
      <section>
        <h2>After the course</h2>
        <p>
          Try the ideas on a{" "}
          <Link href="/play/fresh" prefetch={false}>
            fresh game
          </Link>
          , whose rule is made up on the spot, or on the{" "}
          <Link href="/puzzles" prefetch={false}>
            puzzles
          </Link>
          .
        </p>
      </section>
    </div>
  );
}
