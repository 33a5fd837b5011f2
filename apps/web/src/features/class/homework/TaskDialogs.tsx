import { CHAPTERS, LESSONS, numberOf } from "@lastmove/course";
import type { Lesson } from "@lastmove/course/lesson";
import type { FreshLevel } from "@lastmove/engine";
import { counted } from "@lastmove/engine";
import { MOST_TASKS } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { Checkbox } from "@/ui/Field";
import { Aside } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { ChooseGame } from "@/widgets/setup/ChooseGame";
import { FRESH_LEVEL_CHOICES } from "@/widgets/setup/FreshFields";
import { useDealer } from "@/widgets/setup/useDealer";
import { useDraft } from "@/widgets/setup/useDraft";
import forms from "../common/forms.module.css";
import { SetupPreview } from "../common/SetupPreview";
import { StartButton } from "../common/StartButton";
import styles from "./homework.module.css";
import { countTasks, type DraftTasks } from "./useHomeworkDraft";

const FIRST_SETUP = "nim 3 4 5";

interface Props {
  readonly tasks: DraftTasks;
  onEdit(change: Partial<DraftTasks>): void;
  onClose(): void;
}

/** Each tick takes effect at once, so closing the dialog loses nothing. */
export function LessonsDialog({ tasks, onEdit, onClose }: Props): ReactElement {
  const count = countTasks(tasks);
  const isFull = count >= MOST_TASKS;

  function tick(lesson: Lesson, isTicked: boolean): void {
    if (isTicked && isFull) return;
    onEdit({
      lessons: LESSONS.filter((one) => (one === lesson ? isTicked : tasks.lessons.includes(one))),
    });
  }

  return (
    <Dialog title="Lessons" wide onClose={onClose} onSubmit={onClose}>
      <div className={styles.chapters}>
        {CHAPTERS.map(({ slug, title, lessons }) => (
          <fieldset key={slug}>
            <legend>{title}</legend>
            {lessons.map((lesson) => (
              <Checkbox
                key={lesson.slug}
                label={`${numberOf(lesson)}. ${lesson.title}`}
                checked={tasks.lessons.includes(lesson)}
                onChange={(isTicked) => tick(lesson, isTicked)}
              />
            ))}
          </fieldset>
        ))}
      </div>
      <div className={forms.submit}>
        <p role="status">{`${counted(count, "task")}${isFull ? ", which is the most" : " so far"}.`}</p>
        <Button type="submit" tone="primary">
          Done
        </Button>
      </div>
    </Dialog>
  );
}

export function SetupDialog({ tasks: { setups }, onEdit, onClose }: Props): ReactElement {
  const draft = useDraft(setups.at(-1) ?? FIRST_SETUP);
  const dealer = useDealer(draft.type);

  function add(): void {
    onEdit({ setups: [...setups, draft.position.setup] });
    onClose();
  }

  return (
    <Dialog title="A setup" onClose={onClose} onSubmit={add}>
      <SetupPreview position={draft.position} />
      <ChooseGame draft={draft} dealer={dealer} onSetup={draft.type} />
      <TextField label="Setup line" value={draft.text} onChange={draft.type} />
      <StartButton choice={{ draft, dealer }}>Add this task</StartButton>
    </Dialog>
  );
}

export function FreshDialog({ tasks: { fresh }, onEdit, onClose }: Props): ReactElement {
  const [level, setLevel] = useState<FreshLevel>(fresh.at(-1) ?? 1);

  function add(): void {
    onEdit({ fresh: [...fresh, level] });
    onClose();
  }

  return (
    <Dialog title="A fresh game" onClose={onClose} onSubmit={add}>
      <Aside>Its rule is made up when you set the homework, so nobody can look it up.</Aside>
      <Choice label="Level" alternatives={FRESH_LEVEL_CHOICES} value={level} onChange={setLevel} />
      <Button type="submit" tone="primary">
        Add this task
      </Button>
    </Dialog>
  );
}
