import type { Activity } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { Checkbox } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Aside } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { BotLevelField } from "@/widgets/setup/BotLevelField";
import { SetupChooser } from "../common/SetupChooser";
import { useSetupChoice } from "../common/useSetupChoice";
import styles from "./live.module.css";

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
  const choice = useSetupChoice();
  const { lesson, draft, dealer, variants } = choice;
  const [mode, setMode] = useState<Activity["mode"]>("bot");
  const [level, setLevel] = useState<string>("perfect");
  const [varies, setVaries] = useState(false);
  const task = useTask(draft.text, lesson?.slug, mode, level, varies);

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
      <SetupChooser choice={choice}>
        {varies && <Aside>This is only an example: the pupils get other numbers.</Aside>}
      </SetupChooser>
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
