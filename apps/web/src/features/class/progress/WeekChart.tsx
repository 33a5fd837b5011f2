import type { Week } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { cssVariables } from "@/ui/cssVariables";
import { shortDay } from "../common/calendar";
import styles from "./progress.module.css";

/** A bar for each week. It is a list, so a screen reader gets the same figures. */
export function WeekChart({ idea, weeks }: { idea: string; weeks: readonly Week[] }): ReactElement {
  return (
    <ol className={styles.weeks} aria-label={`${idea}, by week`}>
      {weeks.map(({ week, kept, chances }) => (
        <li key={week}>
          <span className="visually-hidden">{`Week of ${shortDay(week)}: ${kept} of ${chances} kept`}</span>
          <b aria-hidden="true">{`${kept}/${chances}`}</b>
          <i style={cssVariables({ share: kept / chances })} />
          <span aria-hidden="true">{shortDay(week)}</span>
        </li>
      ))}
    </ol>
  );
}
