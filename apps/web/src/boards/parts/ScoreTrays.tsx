import type { PartsView } from "@lastmove/engine";
import type { Seat } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { SeatMark } from "@/ui/SeatMark";
import { useControls } from "../common/controls";
import { type BoardProps, moverOf } from "../common/props";
import styles from "./parts.module.css";

const SEATS: readonly Seat[] = [0, 1];

/** Each seat's points, if the rule scores, and what the previewed move would add. */
export function ScoreTrays(props: BoardProps<PartsView>): ReactElement | null {
  const { parts, scores } = props.view;
  const previewed = useControls()?.previewed;
  if (scores === undefined) return null;
  const mover = moverOf(props);
  const gain =
    parts.flatMap(({ choices }) => choices).find(({ move }) => move === previewed)?.score ?? 0n;
  return (
    <div className={styles.trays} aria-hidden="true">
      {SEATS.map((seat) => (
        <p key={seat} data-seat={seat} data-tray>
          <SeatMark seat={seat} />
          <b>{`${scores[seat === mover ? 0 : 1]}`}</b>
          {seat === mover && gain !== 0n && <i>{gain > 0n ? `+ ${gain}` : `− ${-gain}`}</i>}
        </p>
      ))}
    </div>
  );
}
