import type { Match, Seat } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { SeatMark } from "@/ui/SeatMark";
import styles from "./match.module.css";
import { nameOf } from "./words";

const SEATS: readonly Seat[] = [0, 1];

function roleOf({ seats }: Match, seat: Seat, viewer: Seat | null): string {
  const occupant = seats[seat];
  if (occupant === null) return "Nobody yet";
  if (occupant.bot) return occupant.level === "perfect" ? "Never errs" : "Errs on purpose";
  return seat === viewer ? "You" : viewer === null ? "Player" : "Opponent";
}

export function Players({ match, viewer }: { match: Match; viewer: Seat | null }): ReactElement {
  return (
    <ul className={styles.players} aria-label="Players">
      {SEATS.map((seat) => (
        <li
          key={seat}
          data-seat={seat}
          data-active={(match.result?.winner ?? match.turn) === seat || undefined}
        >
          <SeatMark seat={seat} />
          <div>
            <bdi>{nameOf(match, seat)}</bdi>
            <small>{match.result?.winner === seat ? "Winner" : roleOf(match, seat, viewer)}</small>
          </div>
        </li>
      ))}
    </ul>
  );
}
