/** A class's page, for those who cannot see the class. */

import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { Button, ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { useTask } from "@/ui/useTask";
import { ErrorPage } from "@/widgets/site/ErrorPage";

export function NotInClass(): ReactElement {
  return (
    <ErrorPage
      title="You are not in this class"
      action={
        <ButtonLink href="/class" prefetch={false} tone="primary">
          Type a code
        </ButtonLink>
      }
    >
      You may have been signed out or removed, or the class may have ended. To go in, type the code
      on your card, or the class's code.
    </ErrorPage>
  );
}

/** A pupil who joined by code and then got a card has two sign-ins, and their place is with one at a time. */
export function Elsewhere({
  id,
  refresh,
}: {
  id: string;
  refresh(): Promise<unknown>;
}): ReactElement {
  const task = useTask();
  return (
    <ErrorPage
      title="You are in this class on another device"
      action={
        <>
          <Button
            tone="primary"
            busy={task.busy}
            onClick={() => task.run(() => send("class:join", { id }).finally(refresh))}
          >
            Continue here
          </Button>
          <Notice>{task.error}</Notice>
        </>
      }
    >
      You can carry on here instead, with all your results.
    </ErrorPage>
  );
}
