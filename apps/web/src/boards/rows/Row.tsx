import type { RowsView } from "@lastmove/engine";
import type { Seat } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { cssVariables } from "@/ui/cssVariables";
import { indices } from "@/ui/lists";
import { Hotspot, MarkBadge, MoveHotspot, useControls } from "../common/controls";
import { Pebble } from "../stones/Pebble";
import { SizeLabel } from "../stones/SizeLabel";
import { snakedPlace } from "./layout";
import styles from "./rows.module.css";

interface Props {
  readonly row: RowsView["rows"][number];
  readonly number: number;
  readonly takes: readonly number[];
  /** The stones in each line, when the row snakes. */
  readonly across: number;
  /** Whose move left this row, if the last one did. */
  readonly madeBy: Seat | undefined;
  /** The stone chosen as one end of those to take. */
  readonly anchor: number | undefined;
  onAnchor(stone: number | undefined): void;
}

/** The stones from `first` to `last`, and the move that takes them. */
interface Run {
  readonly first: number;
  readonly last: number;
  readonly move: string;
}

function runsIn({ size, move: moveOf }: Props["row"], takes: readonly number[]): Run[] {
  return takes.flatMap((take) =>
    indices(take > 0 ? Math.max(0, size - take + 1) : 0).flatMap((first) => {
      const move = moveOf(first, first + take);
      return move === undefined ? [] : [{ first, last: first + take - 1, move }];
    }),
  );
}

/** Stones are taken by choosing both ends of their run; a row is split by choosing a gap. */
export function Row({ row, number, takes, across, madeBy, anchor, onAnchor }: Props): ReactElement {
  const controls = useControls();
  const runs = controls ? runsIn(row, takes) : [];
  const endingAt = (stone: number | undefined): Run[] =>
    runs.filter(({ first, last }) => first === stone || last === stone);
  const open = endingAt(anchor);
  const previewed = open.find(({ move }) => move === controls?.previewed);
  // Once a finger's run waits for Confirm, a tap on any stone begins afresh.
  const chosenEnd = controls?.awaitsConfirm ? undefined : anchor;
  const completedBy = (stone: number): Run | undefined =>
    endingAt(chosenEnd).find(({ first, last }) => (first === chosenEnd ? last : first) === stone);

  function stateOf(stone: number): string {
    const isPreviewed =
      previewed !== undefined && stone >= previewed.first && stone <= previewed.last;
    if (isPreviewed || stone === chosenEnd) return "going";
    return chosenEnd === undefined || completedBy(stone) ? "here" : "beyond";
  }

  function hotspot(stone: number): ReactElement | null {
    if (controls === undefined || endingAt(stone).length === 0) return null;
    const move = completedBy(stone)?.move;
    // Before an end is chosen, a stone shows the best that a move from it can do.
    const marks = (
      move ? [move] : chosenEnd === undefined ? endingAt(stone).map((run) => run.move) : []
    ).map((one) => controls.markOf(one));
    return (
      <Hotspot
        label={move ? controls.describe(move) : `Row ${number}, stone ${stone + 1}`}
        move={move}
        pressed={stone === chosenEnd}
        onPress={() =>
          move ? controls.press(move) : onAnchor(stone === chosenEnd ? undefined : stone)
        }
      >
        <MarkBadge mark={marks.includes("win") ? "win" : marks[0]} />
      </Hotspot>
    );
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it handles Escape from the buttons inside
    <div
      className={styles.row}
      data-piece
      data-made={madeBy !== undefined || undefined}
      onKeyDown={(event) => event.key === "Escape" && onAnchor(undefined)}
    >
      <SizeLabel size={row.size} madeBy={madeBy} />
      <div className={styles.stones}>
        {indices(row.size).map((stone) => {
          const split = row.move(stone + 1, stone + 1);
          const { next, ...place } = snakedPlace(stone, row.size, across);
          return (
            <span
              key={stone}
              className={styles.slot}
              data-state={stateOf(stone)}
              data-next={next}
              style={cssVariables(place)}
            >
              <svg viewBox="-50 -50 100 100" aria-hidden="true">
                <Pebble variety={stone * 7} />
              </svg>
              {hotspot(stone)}
              {controls && split && (
                <span
                  className={styles.gap}
                  data-previewed={split === controls.previewed || undefined}
                >
                  <MoveHotspot move={split} />
                </span>
              )}
            </span>
          );
        })}
      </div>
    </div>
  );
}
