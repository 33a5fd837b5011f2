import { LONGEST_NAME, type Match, type Seat, scoreAfter } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { usePersisted } from "@/data/store/persisted";
import { Aside, Panel } from "@/ui/Panel";
import { SeatMark } from "@/ui/SeatMark";
import { TextField } from "@/ui/TextField";
import matchStyles from "@/widgets/match/match.module.css";
import { SeatName } from "@/widgets/match/SeatName";
import { savedNames } from "@/widgets/together/saved";
import { SHAPES } from "./asMatch";
import styles from "./together.module.css";

const SEATS: readonly Seat[] = [0, 1];

/** `mover` is to move in the position that is shown, unless that is the end. */
export function Seats({ match, mover }: { match: Match; mover: Seat | null }): ReactElement {
  function roleOf(seat: Seat): string {
    if (mover !== null) return seat === mover ? "To move" : "Waiting";
    if (match.result?.winner === null) return "Drew";
    return match.result?.winner === seat ? "Won" : "Lost";
  }
  return (
    <ul className={`${matchStyles.players} ${styles.seats}`} aria-label="Players">
      {SEATS.map((seat) => (
        <li
          key={seat}
          data-seat={seat}
          data-active={(mover ?? match.result?.winner) === seat || undefined}
        >
          <SeatMark seat={seat} />
          <SeatName match={match} seat={seat} />
          <small>
            {roleOf(seat)}
            {match.score && <b title="Score">{` · ${scoreAfter(match)[seat]}`}</b>}
          </small>
        </li>
      ))}
    </ul>
  );
}

export function NameFields(): ReactElement {
  const names = usePersisted(savedNames);
  return (
    <Panel>
      <div className={styles.names}>
        {SEATS.map((seat) => (
          <TextField
            key={seat}
            label={`${SHAPES[seat]}'s name`}
            value={names[seat]}
            maxLength={LONGEST_NAME}
            autoCapitalize="words"
            onChange={(name) =>
              savedNames.update(([one, other]) => (seat === 0 ? [name, other] : [one, name]))
            }
          />
        ))}
      </div>
      <Aside>Names are optional. They and the moves are kept only in this browser.</Aside>
    </Panel>
  );
}
