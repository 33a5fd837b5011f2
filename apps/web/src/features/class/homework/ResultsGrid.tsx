import { type AssignmentReport, isLate, type TaskResult } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { capitalised } from "@/ui/capitalised";
import { Icon } from "@/ui/Icon";
import { indexed, indices } from "@/ui/lists";
import { byName } from "../common/byName";
import { type Calendar, dayAndTime, isPast, shortDay } from "../common/calendar";
import { Status } from "../common/LinkRow";
import { QueryLink } from "../common/QueryLink";
import type { Query } from "../common/ReportPage";
import styles from "./homework.module.css";
import { triesWords } from "./tasks";

type Pupil = AssignmentReport["pupils"][number];

export function hasBegun({ tasks }: Pupil): boolean {
  return tasks.some(({ tries }) => tries > 0);
}

interface Props {
  readonly calendar: Calendar;
  readonly report: AssignmentReport;
  /** The report's address, to which a pupil's link adds their number. */
  readonly query: Query;
}

/** Each pupil against each task. */
export function ResultsGrid({
  calendar,
  report: { pupils, tasks, due },
  query,
}: Props): ReactElement {
  function statusOf(pupil: Pupil): ReactElement {
    if (pupil.doneAt !== null) {
      const day = shortDay(dayAndTime(pupil.doneAt, calendar).day);
      return isLate(pupil.doneAt, due) ? (
        <Status>{`Done late, ${day}`}</Status>
      ) : (
        <Status tone="good">{`Done ${day}`}</Status>
      );
    }
    const done = pupil.tasks.filter(({ doneAt }) => doneAt !== null).length;
    return (
      <Status tone={isPast(due, calendar) ? "bad" : undefined}>
        {hasBegun(pupil) ? `${done} of ${tasks.length} so far` : "Not begun"}
      </Status>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={styles.results} aria-label="Results" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Pupil</th>
            <th scope="col">Homework</th>
            {indices(tasks.length).map((at) => (
              <th key={at} scope="col">{`Task ${at + 1}`}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.toSorted(byName).map((pupil) => (
            <tr key={pupil.number}>
              <th scope="row">
                {hasBegun(pupil) ? (
                  <QueryLink query={{ ...query, pupil: `${pupil.number}` }}>
                    <bdi>{pupil.name}</bdi>
                  </QueryLink>
                ) : (
                  <bdi>{pupil.name}</bdi>
                )}
              </th>
              <td>{statusOf(pupil)}</td>
              {indexed(pupil.tasks).map(({ item, at }) => (
                <TaskCell key={at} {...item} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function TaskCell(result: TaskResult): ReactElement {
  if (result.tries === 0) return <td />;
  const isDone = result.doneAt !== null;
  if (result.isPlaying && !isDone)
    return (
      <td>
        <span className={styles.tries}>{capitalised(triesWords(result))}</span>
      </td>
    );
  return (
    <td>
      <span className={styles.tries} data-done={isDone || undefined}>
        <Icon name={isDone ? "check" : "close"} />
        <span className="visually-hidden">{isDone ? "Done in " : "Not done after "}</span>
        {triesWords(result)}
      </span>
    </td>
  );
}
