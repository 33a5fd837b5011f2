import { type Assignment, LONGEST_TITLE, type TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { TextField } from "@/ui/TextField";
import { useTask } from "@/ui/useTask";
import { dayAndTime } from "../common/calendar";
import { pushQuery } from "../common/QueryLink";
import { DueFields, writeDue } from "./DueFields";
import { HOMEWORK } from "./useHomework";

interface Props {
  readonly view: TeacherView;
  readonly assignment: Assignment;
  onClose(): void;
}

export function ChangeDialog({
  view,
  assignment,
  onChanged,
  onClose,
}: Props & { onChanged(): Promise<unknown> }): ReactElement {
  const [title, setTitle] = useState(assignment.title);
  const [due, setDue] = useState(() =>
    assignment.due === null ? { day: "", time: "" } : dayAndTime(assignment.due, view),
  );
  const saving = useTask(title, due.day, due.time);

  async function save(): Promise<void> {
    const change = { id: view.id, assignment: assignment.id, title, due: writeDue(due) };
    if (await saving.run(() => send("class:assignment", change).finally(onChanged))) onClose();
  }

  return (
    <Dialog title="This homework" onClose={onClose} onSubmit={save}>
      <TextField
        label="Title"
        required
        maxLength={LONGEST_TITLE}
        value={title}
        onChange={setTitle}
      />
      <DueFields calendar={view} due={due} onChange={setDue} />
      <Notice>{saving.error}</Notice>
      <Button type="submit" tone="primary" busy={saving.busy}>
        Save
      </Button>
    </Dialog>
  );
}

export function RemoveDialog({ view, assignment, onClose }: Props): ReactElement {
  const removing = useTask();

  async function remove(): Promise<void> {
    const removal = { id: view.id, assignment: assignment.id, remove: true };
    if (await removing.run(() => send("class:assignment", removal))) pushQuery(HOMEWORK);
  }

  return (
    <ConfirmDialog
      title="Remove this homework?"
      cancelLabel="Keep it"
      confirmLabel="Remove for good"
      task={removing}
      onClose={onClose}
      onConfirm={remove}
    >
      <p>
        <bdi>{assignment.title}</bdi> goes from every pupil's list, with the record of who did it.
        This cannot be undone.
      </p>
    </ConfirmDialog>
  );
}
