import type { SearchReason } from "@lastmove/engine/reasons";
import type { ReactElement } from "react";
import { indexed } from "@/ui/lists";
import styles from "./digits.module.css";
import { abridged, Figure } from "./Figure";
import { centreOf, GridDiagram } from "./GridDiagram";

const TINTS = 4;

export function SearchPicture({ board, parts }: SearchReason): ReactElement | null {
  if (board === undefined) {
    const noun = parts.some(({ size }) => size.startsWith("(")) ? "part" : "number";
    return parts.length === 0 ? null : (
      <Figure caption={`Each ${noun} with the value that the search found for it.`}>
        <div className={styles.digits}>
          {indexed(parts).map(({ item: { size, value }, at }) => (
            <p key={at}>
              <span>{abridged(size, 14)}</span>
              <span>has</span>
              <b>value {value}</b>
            </p>
          ))}
        </div>
      </Figure>
    );
  }

  const tintOf = (cell: number): number | undefined => {
    const region = parts.findIndex(({ cells }) => cells?.includes(cell));
    return region < 0 ? undefined : region % TINTS;
  };
  const isSure = parts.every(({ value }) => value !== undefined);
  const caption =
    parts.length === 0
      ? "The board that was searched."
      : `Each region that still has room, with its value${isSure ? "" : "; a ? was not needed to decide"}. The position is lost when their nim-sum is 0.`;
  return (
    <Figure caption={caption}>
      <GridDiagram board={board} tintOf={tintOf}>
        {parts.map(({ cells = [], value = "?" }) => (
          <text key={cells[0]} {...centreOf(board, [cells[Math.floor(cells.length / 2)] ?? 0])}>
            {value}
          </text>
        ))}
      </GridDiagram>
    </Figure>
  );
}
