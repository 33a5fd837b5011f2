import type { RowsView } from "@lastmove/engine";
import { type ReactElement, useState } from "react";
import { placed, variables } from "@/ui/variables";
import { useControls } from "../controls";
import { type BoardProps, turnsOf } from "../props";
import { Row } from "./Row";
import styles from "./rows.module.css";

/** A longer row wraps, so that its stones stay large enough to touch. */
const LONGEST_UNWRAPPED = 13;
/** In stones' widths. */
const LABEL_WIDTH = 1.2;

/** The size of a stone follows the start, so that it stays the same as rows fall apart. */
function extentOf({ rows }: RowsView): { width: number; height: number } {
  const places = rows.reduce((total, { size }) => total + size + LABEL_WIDTH, 0);
  const longest = Math.min(LONGEST_UNWRAPPED, Math.max(...rows.map(({ size }) => size)));
  const width = Math.max(longest, Math.ceil(Math.sqrt(2 * places))) + LABEL_WIDTH;
  return { width, height: 1.3 * Math.ceil((3 * places) / width) };
}

export function RowsBoard(props: BoardProps<RowsView>): ReactElement {
  const { view, history } = props;
  const controls = useControls();
  const [held, setHeld] = useState<{ view: RowsView; row: number; stone: number }>();
  const anchor = controls && held?.view === view ? held : undefined;

  // The last move's pieces start at the first row that differs, and are two if there is a row more.
  const last = turnsOf(props).at(-1);
  const changed = last?.before.rows.findIndex(({ size }, at) => size !== view.rows[at]?.size) ?? -1;
  const isFresh = (at: number): boolean =>
    at === changed || (at === changed + 1 && view.rows.length > (last?.before ?? view).rows.length);

  return (
    <div className={styles.rows} style={variables(extentOf(history[0] ?? view))}>
      {placed(view.rows).map(({ item: row, at }) =>
        row.size === 0 && !isFresh(at) ? null : (
          <Row
            key={at}
            row={row}
            number={at + 1}
            takes={view.takes}
            madeBy={isFresh(at) ? last?.seat : undefined}
            anchor={anchor?.row === at ? anchor.stone : undefined}
            onAnchor={(stone) => {
              controls?.aim(undefined);
              setHeld(stone === undefined ? undefined : { view, row: at, stone });
            }}
          />
        ),
      )}
    </div>
  );
}
