import { type MatchSummary, otherSeat, type PupilStanding, type Seat } from "@lastmove/protocol";
import { memo, type ReactElement } from "react";
import { SetupPicture } from "@/boards/SetupPicture";
import { SeatName } from "@/widgets/match/SeatName";
import { statusText } from "@/widgets/match/words";
import styles from "./projector.module.css";

/** The whole class's view comes again with every move, but only one board has changed. */
const Position = memo(SetupPicture);

interface Props {
  readonly pupil: PupilStanding;
  readonly match: MatchSummary | undefined;
  /** Everyone plays the bot, so there is no need to name it on every board. */
  readonly expectsBot: boolean;
  onOpen(match: string): void;
}

function resultWord({ result }: MatchSummary, seat: Seat): string | undefined {
  if (result === undefined) return undefined;
  if (result.winner === null) return result.by === "abort" ? "Called off" : "Drew";
  return result.winner === seat ? "Won" : "Lost";
}

export function PupilBoard({ pupil, match, expectsBot, onOpen }: Props): ReactElement {
  const away = pupil.away && <b className={styles.away}>Away</b>;
  if (match === undefined) {
    return (
      <li data-away={pupil.away || undefined}>
        <p className={styles.label}>
          <bdi>{pupil.name}</bdi> {away}
        </p>
        <p className={styles.notBegun}>Not begun</p>
      </li>
    );
  }

  const seat = match.seats[0].name === pupil.name ? 0 : 1;
  const result = resultWord(match, seat);
  return (
    <li data-away={pupil.away || undefined}>
      <button type="button" className={styles.label} onClick={() => onOpen(match.id)}>
        <bdi>{pupil.name}</bdi>{" "}
        <small className={expectsBot ? "visually-hidden" : undefined}>
          v <SeatName match={match} seat={otherSeat(seat)} />
        </small>{" "}
        <span className="visually-hidden">{statusText(match, null)}</span> {away}
      </button>
      <div className={styles.picture} aria-hidden="true">
        <Position setup={match.position} />
        {result && <b data-won={match.result?.winner === seat || undefined}>{result}</b>}
      </div>
    </li>
  );
}
