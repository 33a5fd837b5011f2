import type { Teacher, TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { Panel } from "@/ui/Panel";
import { ShareLink } from "@/ui/ShareLink";
import { useTask } from "@/ui/useTask";
import { invitationLink } from "../common/invitation-link";
import { reachableOrigin } from "../common/reachableOrigin";
import { SecretLinkButton } from "./SecretLinkButton";
import styles from "./settings.module.css";

function nameOf({ username, isMe }: Teacher): string {
  if (isMe) return username === null ? "You" : `${username} (you)`;
  return username ?? "A teacher with no account";
}

export function Colleagues({
  view,
  refresh,
}: {
  view: TeacherView;
  refresh(): Promise<unknown>;
}): ReactElement {
  const { id, teachers } = view;
  const [leaving, setLeaving] = useState<Teacher>();
  const task = useTask(leaving?.number);

  async function dismiss({ number }: Teacher): Promise<void> {
    if (await task.run(() => send("class:dismiss", { id, teacher: number }).finally(refresh)))
      setLeaving(undefined);
  }

  return (
    <Panel title="Teachers">
      <ul className={styles.teachers}>
        {teachers.map((teacher) => (
          <li key={teacher.number}>
            <bdi>{nameOf(teacher)}</bdi>
            {!teacher.isMe && (
              <Button aria-label={`Remove ${nameOf(teacher)}`} onClick={() => setLeaving(teacher)}>
                Remove
              </Button>
            )}
          </li>
        ))}
      </ul>
      <SecretLinkButton
        label="Add a colleague"
        warning="Whoever uses the link first becomes a teacher of this class, and can do all that you can."
        title="Send this to your colleague"
        make={() => send("class:invite", { id })}
      >
        {(secret) => (
          <ShareLink
            label="Invitation link"
            path={reachableOrigin(view) + invitationLink(id, secret)}
          >
            It works once. Your colleague needs an account, which takes no e-mail.
          </ShareLink>
        )}
      </SecretLinkButton>
      {leaving && (
        <ConfirmDialog
          title="Remove this teacher?"
          cancelLabel="Keep them"
          confirmLabel="Remove them"
          task={task}
          onClose={() => setLeaving(undefined)}
          onConfirm={() => dismiss(leaving)}
        >
          <p>
            <bdi>{nameOf(leaving)}</bdi> will no longer see this class. The homework that they set
            stays.
          </p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
