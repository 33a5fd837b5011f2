import { type Match, runningSeat, type Seat, scoreAfter } from "@lastmove/protocol";
import type { ReactElement } from "react";
import type { Followed } from "@/data/connection/useFollowing";
import { SeatMark } from "@/ui/SeatMark";
import styles from "./match.module.css";
import { ReactionBubble } from "./ReactionBubble";
import { SeatClock, timeLeft } from "./SeatClock";
import { SeatName } from "./SeatName";
import { useNow } from "./useNow";

const SEATS: readonly Seat[] = [0, 1];
/** Longer than a reload takes, so that a reload does not show as leaving. */
const AWAY_AFTER_MS = 3_000;

/** How long a seat's player has been gone, once that is long enough to show. */
export function awayFor(
  { presence, presenceAt, disconnectedAt }: Followed,
  seat: Seat,
  now: number,
): number | undefined {
  const reported = presence?.away[seat];
  const away = typeof reported === "number" ? reported + (disconnectedAt ?? now) - presenceAt : 0;
  return away >= AWAY_AFTER_MS ? away : undefined;
}

interface Props {
  readonly match: Match;
  readonly followed: Followed;
  /** Who was to move, when the board shows an earlier position. */
  readonly mover?: Seat | undefined;
}

export function Players({ match, followed, mover }: Props): ReactElement {
  const { seat: viewer, disconnectedAt, reactions } = followed;
  // The clocks follow the server's state, even while the board shows a pending move or delays a bot's.
  const running = followed.match ? runningSeat(followed.match) : null;
  const now = useNow(running === null ? 1_000 : 100);

  function roleOf(seat: Seat): string {
    const occupant = match.seats[seat];
    if (occupant === null) return "Nobody yet";
    if (occupant.bot) return occupant.level === "perfect" ? "Never errs" : "Errs on purpose";
    if (seat === viewer) return "You";
    // In a replay nobody is expected back, so there is no moment's grace for a reload.
    if (
      viewer === null &&
      match.status === "over" &&
      typeof followed.presence?.away[seat] === "number"
    )
      return "Away";
    return awayFor(followed, seat, now) === undefined ? "Here" : "Away";
  }

  return (
    <ul className={styles.players} aria-label="Players">
      {SEATS.map((seat) => {
        const role = roleOf(seat);
        const left = timeLeft(followed, seat, now);
        return (
          <li
            key={seat}
            data-seat={seat}
            data-active={(mover ?? match.result?.winner ?? match.turn) === seat || undefined}
          >
            <SeatMark seat={seat} />
            <SeatName match={match} seat={seat} />
            <small data-role={role}>
              {role}
              {match.score && <b title="Score">{` · ${scoreAfter(match)[seat]}`}</b>}
            </small>
            {left !== undefined && (
              <SeatClock left={left} isRunning={running === seat && disconnectedAt === undefined} />
            )}
            <ReactionBubble reaction={reactions[seat]} now={now} />
          </li>
        );
      })}
    </ul>
  );
}
