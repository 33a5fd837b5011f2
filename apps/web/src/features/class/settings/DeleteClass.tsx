import type { TeacherView } from "@lastmove/protocol";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { Aside, Panel } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { expiryDate } from "../common/expiry";

export function DeleteClass({ view: { id, expiresAt } }: { view: TeacherView }): ReactElement {
  const router = useRouter();
  const [isAsking, setAsking] = useState(false);
  const task = useTask(isAsking);

  async function remove(): Promise<void> {
    if (await task.run(() => send("class:delete", { id }))) router.push("/class");
  }

  return (
    <Panel title="When the class ends">
      <Aside>
        {`It is kept until ${expiryDate(expiresAt)}. Each time that a teacher opens it, that date moves on.`}
      </Aside>
      <Button onClick={() => setAsking(true)}>Delete the class</Button>
      {isAsking && (
        <ConfirmDialog
          title="Delete the class?"
          cancelLabel="Keep it"
          confirmLabel="Delete for good"
          task={task}
          onClose={() => setAsking(false)}
          onConfirm={remove}
        >
          <p>
            Its list of pupils, its homework, its matches and its results all go, and its cards stop
            working. This cannot be undone.
          </p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
