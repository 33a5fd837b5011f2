import type { TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { usePersisted } from "@/data/store/persisted";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { useScrollToTop } from "@/ui/useScrollToTop";
import { useTask } from "@/ui/useTask";
import { hidesNames } from "../common/hidesNames";
import { ActivityButtons, type Form } from "./ActivityButtons";
import { ActivityDialog } from "./ActivityDialog";
import { ArenaDialog } from "./arena/ArenaDialog";
import { ArenaScreen } from "./arena/ArenaScreen";
import { useHasEnded } from "./arena/stage";
import { CommonMistake } from "./CommonMistake";
import { Heading } from "./Heading";
import { withNamesHidden, withSeatsNumbered } from "./hiddenNames";
import { Invitation } from "./Invitation";
import { useLastLesson } from "./lastLesson";
import styles from "./live.module.css";
import { PupilTable } from "./PupilTable";
import { BoardGrid } from "./projector/BoardGrid";
import { OpenedMatch } from "./projector/OpenedMatch";
import { AskDialog } from "./question/AskDialog";
import { QuestionButtons } from "./question/QuestionButtons";
import { QuestionScreen } from "./question/QuestionScreen";
import { Switches } from "./Switches";

const NOTHING_ON = { activity: null, question: null, arena: null, stumble: null, boards: [] };

/** The page on the projector. Its first screen shows whatever the class is doing. */
export function TeacherPage({ view: stored }: { view: TeacherView }): ReactElement {
  const last = useLastLesson(stored);
  const view = last && !last.isShown ? { ...stored, ...NOTHING_ON } : stored;
  const { id, activity, question, arena, stumble } = view;
  const round = stored.activity?.round ?? 0;
  const anonymous = usePersisted(hidesNames);
  const shown = anonymous ? withNamesHidden(view) : view;
  const hasEnded = useHasEnded(view);
  const task = useTask(round, question?.id, question?.stage);
  const [form, setForm] = useState<Form>();
  const [opened, setOpened] = useState<string>();
  const close = (): void => setForm(undefined);
  useScrollToTop(`${round} ${question?.id}`);

  function screen(): ReactElement | null {
    if (question)
      return <QuestionScreen key={question.id} question={question} pupils={view.pupils} />;
    if (activity === null) return null;
    const boards = <BoardGrid view={shown} onOpen={setOpened} />;
    return arena ? <ArenaScreen view={shown} hasEnded={hasEnded} boards={boards} /> : boards;
  }

  return (
    <div className={styles.page}>
      <div className={styles.bar}>
        <Heading view={view} hasEnded={hasEnded} />
        {question ? (
          <div className={styles.buttons}>
            <QuestionButtons classId={id} question={question} task={task} />
          </div>
        ) : (
          <ActivityButtons
            view={view}
            round={round}
            task={task}
            isArenaOn={arena !== null && !hasEnded}
            onOpen={setForm}
          />
        )}
        <Switches view={view} task={task} />
      </div>
      <Notice>{task.error}</Notice>
      {last && (
        <p className={styles.lastLesson}>
          {last.isShown ? "This is the last lesson, which was" : "The last lesson was"} {last.day}.
          {!last.isShown && (
            <Button tone="quiet" onClick={last.show}>
              Show it
            </Button>
          )}
        </p>
      )}
      {screen()}
      <Invitation view={view} />
      {stumble && !question && <CommonMistake classId={id} {...stumble} />}
      <PupilTable view={shown} anonymous={anonymous} />

      <ActivityDialog id={id} after={round} isOpen={form === "activity"} onClose={close} />
      <AskDialog
        classId={id}
        after={stored.question?.id ?? null}
        isOpen={form === "question"}
        onClose={close}
      />
      <ArenaDialog view={stored} isOpen={form === "arena"} onClose={close} />
      {opened !== undefined && (
        <OpenedMatch
          id={opened}
          switches={<Switches view={view} task={task} only={["paused", "anonymous"]} />}
          withShownNames={(match) => (anonymous ? withSeatsNumbered(match, view.pupils) : match)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
