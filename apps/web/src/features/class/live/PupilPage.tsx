import { LESSONS } from "@lastmove/course";
import { guidanceFor } from "@lastmove/course/guidance";
import { type Position, readSetup } from "@lastmove/engine";
import type { FirstRule, PupilView } from "@lastmove/protocol";
import { type ReactElement, useMemo, useState } from "react";
import { send } from "@/data/connection/socket";
import { BoardLayout } from "@/ui/BoardLayout";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { onDemand } from "@/ui/onDemand";
import { Aside } from "@/ui/Panel";
import { useScrollToTop } from "@/ui/useScrollToTop";
import { useTask } from "@/ui/useTask";
import { MatchLoader } from "@/widgets/match/MatchLoader";
import { ChooseWhoStarts } from "../common/ChooseWhoStarts";
import { BeforeLesson } from "./BeforeLesson";
import { ClassMatch } from "./ClassMatch";
import { LessonHints } from "./LessonHints";
import { useLastLesson } from "./lastLesson";
import { PupilArena } from "./PupilArena";
import { Waiting } from "./Waiting";

const PupilQuestion = onDemand(
  async () => (await import("./question/PupilQuestion")).PupilQuestion,
);

/** A pupil's phone shows whatever the class is doing. */
export function PupilPage({
  view,
  refresh,
}: {
  view: PupilView;
  refresh(): Promise<unknown>;
}): ReactElement {
  const { id, name, activity, setup, match, paused, revealed, question, arena } = view;
  const task = useTask();
  /** A finished match that the pupil has dismissed, in order to play again. */
  const [dismissed, setDismissed] = useState<string | null>(null);
  const start = useMemo(() => (setup === null ? undefined : readSetup(setup)), [setup]);
  const last = useLastLesson(view);
  useScrollToTop(`${match} ${dismissed} ${question?.id}`);

  if (last && !last.isShown) return <BeforeLesson view={view} last={last} />;
  if (question)
    return <PupilQuestion key={question.id} classId={id} question={question} refresh={refresh} />;
  if (paused) return <Waiting title="Paused" words="Eyes on your teacher. Your game is kept." />;
  if (arena) return <PupilArena view={view} score={arena} refresh={refresh} />;
  if (activity === null || !start?.ok) return <BeforeLesson view={view} />;

  const lesson = LESSONS.find(({ slug }) => slug === activity.lesson);
  function hintsFor(position: Position): ReactElement | undefined {
    const guidance = revealed && lesson ? guidanceFor(lesson, position) : undefined;
    return guidance && <LessonHints {...guidance} />;
  }

  if (match !== null && match !== dismissed) {
    return (
      <MatchLoader id={match}>
        {(loaded) => (
          <ClassMatch
            loaded={loaded}
            revealed={revealed}
            above={hintsFor(loaded.start)}
            next={
              <Button tone="primary" onClick={() => setDismissed(match)}>
                Play the bot
              </Button>
            }
          />
        )}
      </MatchLoader>
    );
  }

  const play = (first: FirstRule): void =>
    void task.run(() => send("class:play", { id, round: activity.round, first }).finally(refresh));
  return (
    <BoardLayout
      title={(lesson && guidanceFor(lesson, start.value)?.title) ?? start.value.game.title}
      rule={start.value.rule}
      above={hintsFor(start.value)}
      board={<ChooseWhoStarts start={start.value} busy={task.busy} onChoose={play} />}
    >
      <Notice>{task.error}</Notice>
      <Aside>
        In this class you are <bdi>{name}</bdi>.
      </Aside>
    </BoardLayout>
  );
}
