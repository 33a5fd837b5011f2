import type { ReactElement, ReactNode } from "react";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Aside, Panel } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { handOver } from "./handOver";

/** Stands in place of something that a card's player cannot do. `children` says what. */
export function CardHolderPanel({ children }: { children: ReactNode }): ReactElement {
  const task = useTask();
  return (
    <Panel title="Signed in with a class card">
      <Aside>{children}</Aside>
      <Aside>If you sign out, nothing is lost. Your card signs you in again, on any device.</Aside>
      <Notice>{task.error}</Notice>
      <Button busy={task.busy} onClick={() => task.run(handOver)}>
        Sign out
      </Button>
    </Panel>
  );
}
