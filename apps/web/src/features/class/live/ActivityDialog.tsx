import type { Activity, TimeControl } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { Choice } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { Checkbox } from "@/ui/Field";
import { Aside } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { BotLevelField } from "@/widgets/setup/BotLevelField";
import { ClockField } from "@/widgets/setup/ClockField";
import { SetupChooser } from "../common/SetupChooser";
import { StartButton } from "../common/StartButton";
import { useSetupChoice } from "../common/useSetupChoice";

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
  const { lesson, draft, variants } = choice;
  const [mode, setMode] = useState<Activity["mode"]>("bot");
  const [level, setLevel] = useState<string>("perfect");
  const [varies, setVaries] = useState(false);
  const [clock, setClock] = useState<TimeControl>();
  const task = useTask(draft.text, lesson?.slug, mode, level, varies, JSON.stringify(clock));

  async function start(): Promise<void> {
    const setups = varies ? variants() : [draft.position.setup];
    if (
      await task.run(() =>
        send("class:start", { id, after, mode, level, setups, clock, lesson: lesson?.slug }),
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
      <ClockField clock={clock} onChange={setClock} />
      <Checkbox label="Different numbers for each" checked={varies} onChange={setVaries} />
      <StartButton choice={choice} task={task}>
        Start on every phone
      </StartButton>
    </Dialog>
  );
}
