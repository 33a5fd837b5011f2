import type { PartsView } from "@lastmove/engine";
import type { ReactElement } from "react";
import type { BoardProps } from "../common/props";
import { hasRows } from "./hasRows";
import { PartTiles } from "./PartTiles";
import styles from "./parts.module.css";
import { RowCards } from "./RowCards";
import { ScoreTrays } from "./ScoreTrays";

/** A game known only by its rule. Once it has had a row it stays in cards, however short the row gets. */
export function PartsBoard(props: BoardProps<PartsView>): ReactElement {
  return (
    <div className={styles.stage}>
      {props.history.some(hasRows) ? <RowCards {...props} /> : <PartTiles {...props} />}
      <ScoreTrays {...props} />
    </div>
  );
}
