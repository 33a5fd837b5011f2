import { counted } from "@lastmove/engine";
import type { TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { SetupPicture } from "@/boards/SetupPicture";
import { analysisLink } from "@/data/analysis-address";
import { send } from "@/data/connection/socket";
import { newKey } from "@/data/connection/useNewMatch";
import { Button, ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Section } from "@/ui/Page";
import { useTask } from "@/ui/useTask";
import styles from "./live.module.css";

type Props = NonNullable<TeacherView["stumble"]> & { readonly classId: string };

/** Shown only while no question is up. */
export function CommonMistake({ classId, setup, pupils }: Props): ReactElement {
  const task = useTask(setup);
  const ask = (): void =>
    void task.run(() => send("class:ask", { id: classId, setup, after: null, key: newKey() }));
  return (
    <Section title="Where most went wrong">
      <div className={styles.commonMistake}>
        <div className={styles.preview}>
          <SetupPicture setup={setup} />
        </div>
        <div className={styles.stack}>
          <p>
            {counted(pupils, "pupil")} could have won from here, and chose a move that does not.
          </p>
          <Notice>{task.error}</Notice>
          <Button busy={task.busy} onClick={ask}>
            Ask the room about it
          </Button>
          <ButtonLink href={analysisLink({ setup, views: [] })} target="_blank">
            Discuss it on the analysis board
          </ButtonLink>
        </div>
      </div>
    </Section>
  );
}
