import type { TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { Checkbox } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Aside, Panel } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";

export function Strangers({
  view: { id, strangers },
  refresh,
}: {
  view: TeacherView;
  refresh(): Promise<unknown>;
}): ReactElement {
  const task = useTask();
  return (
    <Panel title="Outside the class">
      <Checkbox
        label="Pupils with cards may play strangers"
        checked={strangers}
        onChange={(isAllowed) =>
          task.run(() => send("class:set", { id, strangers: isAllowed }).finally(refresh))
        }
      />
      <Aside>
        While this is off, a pupil who has signed in with a card can still play the bots, take
        lessons and do puzzles. Nobody outside the class ever sees their name in it.
      </Aside>
      <Notice>{task.error}</Notice>
    </Panel>
  );
}
