import type { Position } from "@lastmove/engine";
import type { ReactElement } from "react";
import { Picture } from "@/boards/Picture";
import { PartRules } from "@/widgets/setup/PartRules";
import styles from "./chooser.module.css";

/** The board and its rule, in a dialog that chooses a setup. */
export function SetupPreview({ position }: { position: Position }): ReactElement {
  return (
    <>
      <div className={styles.preview}>
        <Picture position={position} />
      </div>
      <p>{position.rule}</p>
      <PartRules position={position} />
    </>
  );
}
