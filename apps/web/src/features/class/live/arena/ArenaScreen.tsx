import { counted } from "@lastmove/engine";
import type { TeacherView } from "@lastmove/protocol";
import { type ReactElement, type ReactNode, useRef } from "react";
import { cssVariables } from "@/ui/cssVariables";
import { useRoom } from "../../common/useRoom";
import styles from "./arena.module.css";
import { gamesUnderWay } from "./stage";

/** The final standings stand in columns, so that a class of 30 fits the screen. */
const ROWS = 10;
const MOST_COLUMNS = 3;

interface Props {
  readonly view: TeacherView;
  readonly hasEnded: boolean;
  readonly boards: ReactNode;
}

/** The boards with the standings beside them, and the standings alone once the last game is over. */
export function ArenaScreen({ view, hasEnded, boards }: Props): ReactElement {
  const screen = useRef<HTMLDivElement>(null);
  const { height } = useRoom(screen);
  const isFinal = hasEnded && gamesUnderWay(view) === 0;
  const title = isFinal ? "Final standings" : "Standings";
  const rows = Math.max(
    Math.min(view.pupils.length, ROWS),
    Math.ceil(view.pupils.length / MOST_COLUMNS),
  );
  // Until somebody scores, everyone would be first.
  const isRanked = view.arena?.some(({ points }) => points > 0);
  const names = new Map(view.pupils.map(({ number, name }) => [number, name]));
  return (
    <div
      ref={screen}
      className={styles.screen}
      data-final={isFinal || undefined}
      style={cssVariables({ room: `${height}px`, rows })}
    >
      {!isFinal && boards}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className={styles.standings} aria-label={title} tabIndex={0}>
        <h2>{title}</h2>
        <ol>
          {view.arena?.map(({ pupil, rank, points, won, drawn, lost }) => (
            <li key={pupil} data-leads={(isRanked && rank === 1) || undefined}>
              <span>{isRanked && rank}</span> <bdi>{names.get(pupil)}</bdi>{" "}
              {isFinal && <small>{`won ${won} of ${won + drawn + lost}`}</small>}{" "}
              <b aria-hidden="true">{points}</b>
              <span className="visually-hidden">{counted(points, "point")}</span>
            </li>
          ))}
        </ol>
        <p>A win is 2 points, and a draw 1.</p>
      </section>
    </div>
  );
}
