import { counted } from "@lastmove/engine";
import type { TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { SetupPicture } from "@/boards/SetupPicture";
import { analysisLink } from "@/data/analysis-address";
import { ButtonLink } from "@/ui/Button";
import { Section } from "@/ui/Page";
import styles from "./live.module.css";

export function CommonMistake({
  setup,
  pupils,
}: NonNullable<TeacherView["stumble"]>): ReactElement {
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
          <ButtonLink href={analysisLink({ setup, views: [] })} target="_blank">
            Discuss it on the analysis board
          </ButtonLink>
        </div>
      </div>
    </Section>
  );
}
