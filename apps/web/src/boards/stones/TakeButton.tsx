import type { ReactElement } from "react";
import { Hotspot, useControls } from "../controls";
import styles from "./stones.module.css";

/** Plays a move that was picked heap by heap. */
export function TakeButton({ move }: { move: string | undefined }): ReactElement {
  const controls = useControls();
  return (
    <div className={styles.switch} data-spent={controls === undefined || undefined}>
      <span data-chosen={move !== undefined || undefined} data-take>
        <span aria-hidden="true">{move === undefined ? "Choose stones" : "Take these"}</span>
        {controls && move !== undefined && (
          <Hotspot
            label={`Take these. ${controls.describe(move)}`}
            move={move}
            onPress={() => controls.play(move)}
          />
        )}
      </span>
    </div>
  );
}
