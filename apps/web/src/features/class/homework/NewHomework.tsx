import { numberOf } from "@lastmove/course";
import { LONGEST_TITLE, MOST_TASKS, type TeacherView } from "@lastmove/protocol";
import { type ReactElement, type ReactNode, useState } from "react";
import { FreshPicture } from "@/boards/FreshPicture";
import { SetupPicture } from "@/boards/SetupPicture";
import { send } from "@/data/connection/socket";
import { Button, IconButton } from "@/ui/Button";
import { Checkbox } from "@/ui/Field";
import { Icon } from "@/ui/Icon";
import { indexed } from "@/ui/lists";
import { Notice } from "@/ui/Notice";
import { Section } from "@/ui/Page";
import { Actions, Aside } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { useTask } from "@/ui/useTask";
import { zoneOf } from "../common/calendar";
import { LinkRow, Rows } from "../common/LinkRow";
import { pushQuery } from "../common/QueryLink";
import { ReportPage } from "../common/ReportPage";
import { DueFields, writeDue } from "./DueFields";
import styles from "./homework.module.css";
import { FreshDialog, LessonsDialog, SetupDialog } from "./TaskDialogs";
import { titleOf } from "./tasks";
import { HOMEWORK } from "./useHomework";
import { countTasks, type DraftTasks, useHomeworkDraft } from "./useHomeworkDraft";

const ADDERS = [
  { label: "Add lessons", Dialog: LessonsDialog },
  { label: "Add a setup", Dialog: SetupDialog },
  { label: "Add a fresh game", Dialog: FreshDialog },
] as const;

interface ListedTask {
  readonly title: string;
  readonly detail: string;
  readonly picture: ReactNode;
  /** The edit that removes it. */
  readonly without: Partial<DraftTasks>;
}

/** In the order in which the server numbers them. */
function listTasks({ setups, lessons, fresh }: DraftTasks): ListedTask[] {
  return [
    ...setups.map((setup, at) => ({
      title: titleOf({ setup }),
      detail: setup,
      picture: <SetupPicture setup={setup} />,
      without: { setups: setups.toSpliced(at, 1) },
    })),
    ...lessons.map((lesson, at) => ({
      title: lesson.title,
      detail: `lesson ${numberOf(lesson)}`,
      picture: <SetupPicture setup={lesson.setup} />,
      without: { lessons: lessons.toSpliced(at, 1) },
    })),
    ...fresh.map((level, at) => ({
      title: "A fresh game",
      detail: `level ${level}`,
      picture: <FreshPicture />,
      without: { fresh: fresh.toSpliced(at, 1) },
    })),
  ];
}

export function NewHomework({ view }: { view: TeacherView }): ReactElement {
  const { draft, edit, discard } = useHomeworkDraft(view);
  const [adder, setAdder] = useState<(typeof ADDERS)[number]>();
  const sending = useTask(draft.key);
  const tasks = listTasks(draft);
  const isFull = countTasks(draft) >= MOST_TASKS;
  const usualTitle = tasks[0]?.title ?? "";

  async function assign(): Promise<void> {
    const isSet = await sending.run(() =>
      send("class:assign", {
        id: view.id,
        key: draft.key,
        title: draft.title.trim() || usualTitle,
        setups: [...draft.setups],
        lessons: draft.lessons.map(({ slug }) => slug),
        fresh: [...draft.fresh],
        ownNumbers: draft.ownNumbers,
        due: writeDue(draft.due),
        timeZone: view.timeZone === null ? zoneOf(view) : undefined,
      }),
    );
    if (!isSet) return;
    discard();
    pushQuery(HOMEWORK);
  }

  return (
    <ReportPage title="New homework" parent={{ label: "homework", query: HOMEWORK }}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          void assign();
        }}
      >
        <Section
          title="Tasks"
          lead="A task is done by beating the perfect bot. The pupil chooses who starts."
        >
          <Actions>
            {ADDERS.map((one) => (
              <Button key={one.label} disabled={isFull} onClick={() => setAdder(one)}>
                <Icon name="plus" />
                {one.label}
              </Button>
            ))}
          </Actions>
          {isFull && (
            <Aside>{`That is the most that one homework holds: ${MOST_TASKS} tasks.`}</Aside>
          )}
          <Rows>
            {indexed(tasks).map(({ item: { title, detail, picture, without }, at }) => (
              <LinkRow
                key={at}
                picture={picture}
                title={title}
                detail={`Task ${at + 1}: ${detail}`}
              >
                <IconButton
                  icon="close"
                  label={`Remove task ${at + 1}`}
                  data-acts-on={draft.key}
                  onClick={() => edit(without)}
                />
              </LinkRow>
            ))}
          </Rows>
          <Checkbox
            label="Different numbers for each pupil"
            checked={draft.ownNumbers}
            onChange={(ownNumbers) => edit({ ownNumbers })}
          />
        </Section>
        <TextField
          label="Title"
          placeholder={usualTitle}
          maxLength={LONGEST_TITLE}
          autoCapitalize="sentences"
          value={draft.title}
          onChange={(title) => edit({ title })}
        />
        <DueFields calendar={view} due={draft.due} onChange={(due) => edit({ due })} />
        <Notice>{sending.error}</Notice>
        <Button type="submit" tone="primary" busy={sending.busy} disabled={tasks.length === 0}>
          Set this homework
        </Button>
        {tasks.length === 0 && <Aside>Add at least one task first.</Aside>}
      </form>
      {adder && <adder.Dialog tasks={draft} onEdit={edit} onClose={() => setAdder(undefined)} />}
    </ReportPage>
  );
}
