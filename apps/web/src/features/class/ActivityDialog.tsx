import { CHAPTERS, LESSONS, numberOf } from "@lastmove/course";
import { variantOf } from "@lastmove/course/variant";
import { type Activity, MOST_SETUPS } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { Picture } from "@/boards/Picture";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { Checkbox } from "@/ui/Field";
import fields from "@/ui/fields.module.css";
import { indices } from "@/ui/lists";
import { Notice } from "@/ui/Notice";
import { Aside } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { useTask } from "@/ui/useTask";
import { BotLevelField } from "@/widgets/setup/BotLevelField";
import { ChooseGame } from "@/widgets/setup/ChooseGame";
import { PartRules } from "@/widgets/setup/PartRules";
import { dealOf, useDealer } from "@/widgets/setup/useDealer";
import { useDraft } from "@/widgets/setup/useDraft";
import styles from "./class.module.css";

const MODES = [
  { value: "bot", label: "Against the bot", hint: "Each pupil chooses who starts." },
  {
    value: "pairs",
    label: "In pairs",
    hint: "An odd pupil, latecomers and those who are away play the bot.",
  },
] as const;

export function ActivityDialog({
  id,
  after,
  isOpen,
  onClose,
}: {
  isOpen: boolean;
  id: string;
  after: number;
  onClose(): void;
}): ReactElement | null {
  const [lesson, setLesson] = useState(LESSONS[0]);
  const draft = useDraft(LESSONS[0]?.setup ?? "");
  const dealer = useDealer(draft.type, MOST_SETUPS);
  const [mode, setMode] = useState<Activity["mode"]>("bot");
  const [level, setLevel] = useState<string>("perfect");
  const [varies, setVaries] = useState(false);
  const task = useTask(draft.text, lesson?.slug, mode, level, varies);

  function variants(): string[] {
    const dealt = lesson === undefined && dealOf(dealer, draft.text) && dealer.dealing.answer;
    if (dealt) return [...dealt];
    const variant = (): string =>
      lesson?.fresh(Math.random) ?? variantOf(draft.position, Math.random);
    return [...new Set(indices(5 * MOST_SETUPS).map(variant))].slice(0, MOST_SETUPS);
  }

  async function start(): Promise<void> {
    const setups = varies ? variants() : [draft.position.setup];
    if (
      await task.run(() =>
        send("class:start", { id, after, mode, level, setups, lesson: lesson?.slug }),
      )
    )
      onClose();
  }

  // It stays mounted while closed, so that it reopens as it was left.
  if (!isOpen) return null;
  return (
    <Dialog title="Activity" onClose={onClose} onSubmit={start}>
      <div className={fields.field}>
        <label htmlFor="lesson">Lesson</label>
        <select
          id="lesson"
          className={fields.text}
          value={lesson?.slug ?? ""}
          onChange={({ target }) => {
            const chosen = LESSONS.find(({ slug }) => slug === target.value);
            setLesson(chosen);
            dealer.setDeal(undefined);
            if (chosen) draft.type(chosen.setup);
          }}
        >
          <option value="">None: a setup of my own</option>
          {CHAPTERS.map(({ title, lessons }) => (
            <optgroup key={title} label={title}>
              {lessons.map((one) => (
                <option key={one.slug} value={one.slug}>
                  {numberOf(one)}. {one.title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </div>
      <div className={styles.preview}>
        <Picture position={draft.position} />
      </div>
      <p>{draft.position.rule}</p>
      <PartRules position={draft.position} />
      {varies && <Aside>This is only an example: the pupils get other numbers.</Aside>}
      {lesson === undefined && (
        <>
          <ChooseGame draft={draft} dealer={dealer} onSetup={draft.type} />
          <TextField label="Setup line" value={draft.text} onChange={draft.type} />
        </>
      )}
      <Choice label="Play" alternatives={MODES} value={mode} onChange={setMode} />
      <BotLevelField level={level} onChange={setLevel} />
      <Checkbox label="Different numbers for each" checked={varies} onChange={setVaries} />
      <div className={styles.start}>
        <Notice>{draft.problem ?? task.error}</Notice>
        <Button
          type="submit"
          tone="primary"
          busy={task.busy || dealer.dealing.state === "working"}
          disabled={draft.problem !== undefined}
        >
          Start on every phone
        </Button>
      </div>
    </Dialog>
  );
}
