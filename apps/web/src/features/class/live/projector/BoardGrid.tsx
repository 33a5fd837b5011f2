import type { TeacherView } from "@lastmove/protocol";
import { type ReactElement, useRef } from "react";
import { cssVariables } from "@/ui/cssVariables";
import { useRoom } from "../../common/useRoom";
import { fitGrid, GAP, LABEL_HEIGHT } from "./fitGrid";
import { PupilBoard } from "./PupilBoard";
import styles from "./projector.module.css";

interface Props {
  readonly view: TeacherView;
  onOpen(match: string): void;
}

/** A place for every pupil, in the order of their numbers, so that nobody moves between matches. */
export function BoardGrid({ view: { pupils, boards, activity }, onOpen }: Props): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const room = useRoom(list);
  const { columns, rowHeight } = fitGrid(pupils.length, room);
  // Until the room has been measured, the boards would be laid out at the wrong size.
  const placed = room.width > 0 ? pupils.toSorted((a, b) => a.number - b.number) : [];
  const style = cssVariables({
    columns,
    gap: `${GAP}px`,
    "row-height": `${rowHeight}px`,
    "label-height": `${LABEL_HEIGHT}px`,
  });
  return (
    <ul ref={list} className={styles.grid} style={style} aria-label="Boards">
      {placed.map((pupil) => (
        <PupilBoard
          key={pupil.number}
          pupil={pupil}
          match={boards.find(({ id }) => id === pupil.match)}
          expectsBot={activity?.mode === "bot"}
          onOpen={onOpen}
        />
      ))}
    </ul>
  );
}
