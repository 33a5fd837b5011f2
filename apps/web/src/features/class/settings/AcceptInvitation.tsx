import type { ReactElement } from "react";
import { usePlayer } from "@/data/connection/identity";
import { send } from "@/data/connection/socket";
import { Button, ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Aside, Panel } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { useTitle } from "@/ui/useTitle";
import styles from "../common/forms.module.css";

const TITLE = "An invitation to teach";

interface Props {
  readonly id: string;
  readonly secret: string;
  readonly isTeacher: boolean;
  onDone(): Promise<void>;
}

/** It waits for a press, since the link works once and the wrong account may be signed in. */
export function AcceptInvitation({ id, secret, isTeacher, onDone }: Props): ReactElement {
  const username = usePlayer()?.username;
  const task = useTask(secret, username);
  useTitle(TITLE);

  const accept = (): Promise<boolean> =>
    task.run(async () => {
      const ack = await send("class:accept", { id, secret });
      if (ack.ok) await onDone();
      return ack;
    });

  function content(): ReactElement {
    if (isTeacher && !task.busy)
      return (
        <>
          <p>You are one of this class's teachers already.</p>
          <Button tone="primary" onClick={onDone}>
            Go to the class
          </Button>
        </>
      );
    if (username === undefined)
      return (
        <>
          <p>A colleague has invited you to teach their class. For that you need an account.</p>
          <ButtonLink href="/account" target="_blank" prefetch={false} tone="primary">
            Sign in or create an account
          </ButtonLink>
          <Aside>That opens a new tab. Come back to this one afterwards.</Aside>
        </>
      );
    return (
      <>
        <p>
          A colleague has invited you to teach their class. You are signed in as{" "}
          <bdi translate="no">{username}</bdi>.
        </p>
        <Notice>{task.error}</Notice>
        <Button tone="primary" busy={task.busy} onClick={accept}>
          Teach this class
        </Button>
      </>
    );
  }

  return (
    <div className={styles.column}>
      <Page title={TITLE}>
        <Panel>{content()}</Panel>
      </Page>
    </div>
  );
}
