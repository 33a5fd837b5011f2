"use client";

import { LESSONS, numberOf } from "@lastmove/course";
import { guidanceFor, hasSameRule } from "@lastmove/course/guidance";
import { positionPart } from "@lastmove/course/numbers";
import { readSetup, unwrap } from "@lastmove/engine";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { useProgress } from "@/data/progress";
import { BoardLayout } from "@/ui/BoardLayout";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Actions, Aside, Panel } from "@/ui/Panel";
import { FlawPanel } from "./FlawPanel";
import { Hints } from "./Hints";
import { LessonBoard } from "./LessonBoard";
import styles from "./learn.module.css";
import { Proof } from "./Proof";
import type { Solved } from "./solved";
import { takeFocus } from "./takeFocus";
import { useLesson } from "./useLesson";

function focusBoard(holder: HTMLElement | null): void {
  window.scrollTo({ top: 0 });
  holder?.querySelector("fieldset")?.focus({ preventScroll: true });
}

export function LessonPage({ slug, solved }: { slug: string; solved: Solved }): ReactElement {
  const lesson = LESSONS.find((one) => one.slug === slug) ?? notFound();
  const state = useLesson(lesson);
  const { problems, activity, round, showsProof, refuted, begin, beginFresh, showProof } = state;
  const isFinished = useProgress().lessons.includes(slug);
  const next = LESSONS[numberOf(lesson)];

  const hinted =
    activity.kind === "small"
      ? activity.of
      : activity.kind === "fresh"
        ? activity.setup
        : lesson.setup;
  const hintedStart = unwrap(readSetup(hinted));
  const guidance = guidanceFor(lesson, hintedStart) ?? lesson;
  const { rule } = unwrap(readSetup(activity.setup));
  const intro = {
    problem: lesson.story,
    small: guidance.smallCase.text,
    fresh: `New numbers. ${rule} ${lesson.finish === "win" ? "Choose your side and win" : "Say how many moves it will last"} to finish the lesson.`,
    flaw:
      activity.kind === "flaw" &&
      (refuted.includes(activity.flaw)
        ? `The claim is false. ${activity.flaw.refutation}`
        : `${activity.flaw.task} ${rule}`),
  }[activity.kind];

  return (
    <BoardLayout
      title={`${numberOf(lesson)}. ${guidance.title}`}
      rule={intro}
      board={
        <div key={round} ref={round > 0 ? focusBoard : undefined}>
          <LessonBoard {...state} />
        </div>
      }
    >
      {(problems.length > 1 || activity.kind !== "problem") && (
        <Actions>
          {problems.map((setup) => (
            <Button
              key={setup}
              disabled={activity.kind === "problem" && activity.setup === setup}
              onClick={() => begin({ kind: "problem", setup })}
            >
              {problems.length > 1 ? `Play ${positionPart(setup)}` : "Back to the problem"}
            </Button>
          ))}
        </Actions>
      )}
      <Hints
        guidance={guidance}
        strip={hasSameRule(lesson.setup, hintedStart) ? lesson.strip : undefined}
        solved={solved}
        onTry={() => begin({ kind: "small", setup: guidance.smallCase.setup, of: hinted })}
      />
      {lesson.flaws?.map((flaw) => (
        <FlawPanel
          key={flaw.claim}
          flaw={flaw}
          isRefuted={refuted.includes(flaw)}
          onTry={(setup) => begin({ kind: "flaw", flaw, setup })}
        />
      ))}
      {showsProof ? (
        <Panel>
          <div className={styles.part}>
            <h2 ref={takeFocus} tabIndex={-1}>
              Why it works
            </h2>
            {activity.setup !== lesson.setup && (
              <Aside>This is about the lesson's main problem, not the numbers on the board.</Aside>
            )}
            <Proof lesson={lesson} solved={solved} />
            <Button tone="primary" onClick={beginFresh}>
              Now try new numbers
            </Button>
          </div>
        </Panel>
      ) : (
        <Button tone="quiet" onClick={showProof}>
          Show the proof
        </Button>
      )}
      <p className={styles.footer}>
        <Link href="/learn">All lessons</Link>
        <span role="status">
          {isFinished && (
            <>
              <Icon name="check" /> Lesson finished
            </>
          )}
        </span>
        {next ? (
          <Link href={`/learn/${next.slug}`}>{isFinished ? "Next" : "Skip"}</Link>
        ) : (
          <Link href="/play/fresh" prefetch={false}>
            Fresh games
          </Link>
        )}
      </p>
    </BoardLayout>
  );
}
