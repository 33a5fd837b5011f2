import { type ReactElement, useState } from "react";
import { send } from "@/connection/socket";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { Actions } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";

export function Resign({ id }: { id: string }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const task = useTask();
  return (
    <>
      <Actions>
        <Button tone={isAsking ? "plain" : "quiet"} onClick={() => setAsking(!isAsking)}>
          {!isAsking && <Icon name="flag" />}
          {isAsking ? "Play on" : "Resign"}
        </Button>
        {isAsking && (
          <Button
            tone="primary"
            busy={task.busy}
            onClick={() => task.run(() => send("match:resign", { id }))}
          >
            Yes, resign
          </Button>
        )}
      </Actions>
      <Notice>{task.error}</Notice>
    </>
  );
}
