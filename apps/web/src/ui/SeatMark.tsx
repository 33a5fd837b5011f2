import type { Seat } from "@lastmove/protocol";
import type { ReactElement } from "react";
import styles from "./controls.module.css";

/** A seat's shape around (0, 0), for use inside an SVG: a circle for 0 and a diamond for 1. */
export function SeatShape({ seat, radius }: { seat: Seat; radius: number }): ReactElement {
  const half = radius * 0.84;
  return seat === 0 ? (
    <circle r={radius} />
  ) : (
    <rect
      x={-half}
      y={-half}
      width={2 * half}
      height={2 * half}
      rx={half / 4}
      transform="rotate(45)"
    />
  );
}

export function SeatMark({ seat }: { seat: Seat }): ReactElement {
  return (
    <svg className={styles.seatMark} data-seat={seat} viewBox="-10 -10 20 20" aria-hidden="true">
      <SeatShape seat={seat} radius={8.5} />
    </svg>
  );
}
