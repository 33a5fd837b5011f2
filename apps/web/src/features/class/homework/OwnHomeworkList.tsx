import { isLate, type OwnAssignment, type PupilView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { SetupPicture } from "@/boards/SetupPicture";
import { indexed } from "@/ui/lists";
import { Section } from "@/ui/Page";
import { dueWords, isPast, whenWords } from "../common/calendar";
import { LinkRow, Rows, Status } from "../common/LinkRow";
import { type Query, ReportPage } from "../common/ReportPage";
import styles from "./homework.module.css";
import { PageLinks } from "./PageLinks";
import { titleOf, triesWords } from "./tasks";
import type { HomeworkPage } from "./useHomework";

function soonestFirst(one: OwnAssignment, other: OwnAssignment): number {
  const [first, second] = [one.due ?? Number.MAX_VALUE, other.due ?? Number.MAX_VALUE];
  return first - second || one.setAt - other.setAt;
}

interface Props {
  readonly view: PupilView;
  readonly page: HomeworkPage<OwnAssignment>;
  readonly assignments: readonly OwnAssignment[];
}

export function OwnHomeworkList({ view, page, assignments }: Props): ReactElement {
  const open = assignments.filter(({ doneAt }) => doneAt === null).sort(soonestFirst);
  const late = open.filter(({ due }) => isPast(due, view));
  const toDo = open.filter(({ due }) => !isPast(due, view));
  const done = assignments.filter(({ doneAt }) => doneAt !== null);

  const card = (assignment: OwnAssignment): ReactElement => (
    <article key={assignment.id} className={styles.assignment}>
      <h3>
        <bdi>{assignment.title}</bdi>
      </h3>
      <p data-late={isPast(assignment.due, view) || undefined}>{dueWords(assignment.due, view)}</p>
      <TaskRows assignment={assignment} list={page.query} />
    </article>
  );
  return (
    <ReportPage title="Your homework" error={page.error}>
      {(toDo.length > 0 || late.length === 0) && (
        <Section title="To do" empty={toDo.length === 0 && "There is nothing to do here."}>
          {toDo.map(card)}
        </Section>
      )}
      {late.length > 0 && (
        <Section title="Late" lead="You can still do it.">
          {late.map(card)}
        </Section>
      )}
      {done.length > 0 && (
        <Section title="Done">
          {done.map((one) => (
            <Finished key={one.id} view={view} assignment={one} list={page.query} />
          ))}
        </Section>
      )}
      <PageLinks page={page} />
    </ReportPage>
  );
}

interface TasksProps {
  readonly assignment: OwnAssignment;
  readonly list: Query;
}

/** Its boards are drawn only when it is opened, since a term's would slow a phone. */
function Finished({ view, assignment, list }: TasksProps & { view: PupilView }): ReactElement {
  const { title, doneAt, due } = assignment;
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={styles.finished} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <bdi>{title}</bdi>{" "}
        <small>{`Done ${isLate(doneAt, due) ? "late, " : ""}${whenWords(doneAt ?? view.now, view)}`}</small>
      </summary>
      {isOpen && <TaskRows assignment={assignment} list={list} />}
    </details>
  );
}

function TaskRows({ assignment: { id, tasks }, list }: TasksProps): ReactElement {
  return (
    <Rows>
      {indexed(tasks).map(({ item: task, at }) => (
        <LinkRow
          key={at}
          query={{ ...list, assignment: id, task: `${at + 1}` }}
          picture={<SetupPicture setup={task.setup} />}
          title={titleOf(task)}
          detail={`Task ${at + 1}${task.tries > 0 ? `, ${triesWords(task)}` : ""}`}
        >
          {task.doneAt !== null && <Status tone="good">Done</Status>}
        </LinkRow>
      ))}
    </Rows>
  );
}
