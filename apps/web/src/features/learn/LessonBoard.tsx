import { LESSONS, numberOf } from "@lastmove/course";
import type { ReactElement } from "react";
import { recordProgress } from "@/data/progress";
import { Button, ButtonLink } from "@/ui/Button";
import { Practice } from "./Practice";
import { Prediction } from "./Prediction";
import type { LessonState } from "./useLesson";

/** The board of the lesson's current activity, and the step that it offers after a win. */
export function LessonBoard({
  lesson,
  problems,
  activity,
  showsProof,
  begin,
  beginFresh,
  showProof,
  refute,
}: LessonState): ReactElement {
  const { setup } = activity;
  const restart = (): void => begin(activity);
  switch (activity.kind) {
    case "fresh": {
      const next = LESSONS[numberOf(lesson)];
      const nextLesson = (
        <ButtonLink tone="primary" href={next ? `/learn/${next.slug}` : "/play/fresh"}>
          {next ? "Next lesson" : "A fresh game"}
        </ButtonLink>
      );
      const Test = lesson.finish === "win" ? Practice : Prediction;
      return (
        <Test
          setup={setup}
          afterWin={nextLesson}
          onWin={() => recordProgress({ kind: "lesson", slug: lesson.slug })}
          onRestart={beginFresh}
        />
      );
    }
    case "flaw": {
      const { flaw } = activity;
      return (
        <Practice
          setup={setup}
          level={flaw.level}
          learnerStarts={flaw.learnerStarts}
          onWin={() => refute(flaw)}
          onRestart={restart}
        />
      );
    }
    default: {
      const nextProblem =
        activity.kind === "small" ? lesson.setup : problems[problems.indexOf(activity.setup) + 1];
      const afterWin =
        nextProblem === undefined ? (
          !showsProof && (
            <Button tone="primary" onClick={showProof}>
              See why
            </Button>
          )
        ) : (
          <Button tone="primary" onClick={() => begin({ kind: "problem", setup: nextProblem })}>
            {activity.kind === "small" ? "The real one" : "Next one"}
          </Button>
        );
      return <Practice setup={setup} afterWin={afterWin} onRestart={restart} />;
    }
  }
}
