import { LONGEST_NAME, type PupilStanding } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Actions } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { useTask } from "@/ui/useTask";

interface Props {
  readonly classId: string;
  readonly pupil: PupilStanding;
  onClose(): void;
}

/** Renames a pupil, or removes them after confirmation. */
export function PupilDialog({ classId, pupil, onClose }: Props): ReactElement {
  const [name, setName] = useState(pupil.name);
  const [isRemoving, setRemoving] = useState(false);
  const [renaming, removing] = [useTask(name), useTask()];
  const about = { id: classId, pupil: pupil.id };

  async function rename(): Promise<void> {
    if (await renaming.run(() => send("class:pupil", { ...about, name }))) onClose();
  }

  async function remove(): Promise<void> {
    if (await removing.run(() => send("class:pupil", { ...about, remove: true }))) onClose();
  }

  if (isRemoving) {
    return (
      <ConfirmDialog
        title="Remove this pupil?"
        cancelLabel="Keep them"
        confirmLabel="Remove for good"
        task={removing}
        onClose={onClose}
        onConfirm={remove}
      >
        <p>
          <bdi>{pupil.name}</bdi> leaves the class and cannot join it again. Their results in it go,
          and a match that they are playing is called off. This cannot be undone.
        </p>
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title="This pupil" onClose={onClose} onSubmit={rename}>
      <TextField
        label="Name"
        hint="Only this class sees it, and the pupil cannot change it."
        maxLength={LONGEST_NAME}
        value={name}
        onChange={(typed) => {
          setName(typed);
          renaming.clearError();
        }}
      />
      <Notice>{renaming.error}</Notice>
      <Actions>
        <Button type="submit" tone="primary" busy={renaming.busy}>
          Rename
        </Button>
        <Button onClick={() => setRemoving(true)}>Remove…</Button>
      </Actions>
    </Dialog>
  );
}
