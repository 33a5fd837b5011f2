import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { newKey } from "@/data/connection/useNewMatch";
import { Dialog } from "@/ui/Dialog";
import { Aside } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { SetupChooser } from "../../common/SetupChooser";
import { StartButton } from "../../common/StartButton";
import { useSetupChoice } from "../../common/useSetupChoice";

interface Props {
  readonly classId: string;
  /** The question that is up, if any. */
  readonly after: string | null;
  readonly isOpen: boolean;
  onClose(): void;
}

export function AskDialog({ classId, after, isOpen, onClose }: Props): ReactElement | null {
  const choice = useSetupChoice();
  const task = useTask(choice.draft.text);

  async function ask(): Promise<void> {
    const { setup } = choice.draft.position;
    if (await task.run(() => send("class:ask", { id: classId, setup, after, key: newKey() })))
      onClose();
  }

  // It stays mounted while closed, so that it reopens as it was left.
  if (!isOpen) return null;
  return (
    <Dialog title="Ask the room" onClose={onClose} onSubmit={ask}>
      <Aside>Each pupil sends a winning move, or says that there is none. Their games wait.</Aside>
      <SetupChooser choice={choice} />
      <StartButton choice={choice} task={task}>
        Ask on every phone
      </StartButton>
    </Dialog>
  );
}
