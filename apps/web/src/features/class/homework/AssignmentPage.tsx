import { type AssignmentReport, isLate, type TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { SetupPicture } from "@/boards/SetupPicture";
import { Button } from "@/ui/Button";
import { indexed } from "@/ui/lists";
import { Section } from "@/ui/Page";
import { Aside } from "@/ui/Panel";
import { dueWords, zoneOf } from "../common/calendar";
import { LinkRow, Rows, Status } from "../common/LinkRow";
import { PupilMatchList } from "../common/PupilMatchList";
import { NotLoaded, ReportPage } from "../common/ReportPage";
import { useClassRoute } from "../common/useClassRoute";
import { useQuery } from "../common/useQuery";
import { ChangeDialog, RemoveDialog } from "./AssignmentDialogs";
import styles from "./homework.module.css";
import { hasBegun, ResultsGrid } from "./ResultsGrid";
import { titleOf } from "./tasks";
import { HOMEWORK } from "./useHomework";

function summarise({ pupils, due }: AssignmentReport): string {
  const done = pupils.filter(({ doneAt }) => doneAt !== null).length;
  const late = pupils.filter(({ doneAt }) => isLate(doneAt, due)).length;
  const waiting = pupils.filter((pupil) => !hasBegun(pupil)).length;
  return [
    `${done} of ${pupils.length} done${late > 0 ? `, ${late} of them late` : ""}.`,
    waiting > 0 && `${waiting} ${waiting === 1 ? "has" : "have"} not begun.`,
    waiting < pupils.length && "Choose a pupil to replay their tries.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Who has done one assignment, or the tries of the pupil whom the address names. */
export function AssignmentPage({ view, id }: { view: TeacherView; id: string }): ReactElement {
  const route = useClassRoute<AssignmentReport>(view, `homework/${encodeURIComponent(id)}`);
  const { pupil: number } = useQuery();
  const [dialog, setDialog] = useState<"change" | "remove">();
  const list = { label: "homework", query: HOMEWORK };
  const report = route.body;
  if (!report) return <NotLoaded route={route} parent={list} />;

  const query = { ...HOMEWORK, assignment: id };
  const pupil = report.pupils.find((one) => `${one.number}` === number);
  if (pupil !== undefined)
    return (
      <PupilMatchList
        view={view}
        pupil={pupil}
        activity={report}
        isHomework
        query={{ ...query, pupil: `${pupil.number}` }}
        parent={{ label: report.title, query }}
      />
    );

  const { title, due, tasks, pupils, ownNumbers } = report;
  const close = (): void => setDialog(undefined);
  return (
    <ReportPage title={title} plainTitle="Homework results" parent={list} error={route.error}>
      <Aside>{`${dueWords(due, view)}${due === null ? "" : ` (${zoneOf(view)})`}.`}</Aside>
      <div className={styles.buttons}>
        <Button onClick={() => setDialog("change")}>Change title or date</Button>
        <Button onClick={() => setDialog("remove")}>Remove…</Button>
      </div>
      <Section
        title="Who has done it"
        lead={pupils.length > 0 && summarise(report)}
        empty={pupils.length === 0 && "Pupils get this homework when they join the class."}
      >
        <ResultsGrid calendar={view} report={report} query={query} />
      </Section>
      <Section
        title="Tasks"
        lead={ownNumbers && "These are examples: each pupil has their own numbers."}
      >
        <Rows>
          {indexed(tasks).map(({ item: task, at }) => (
            <LinkRow
              key={at}
              picture={<SetupPicture setup={task.setup} />}
              title={titleOf(task)}
              detail={`Task ${at + 1}: ${task.setup}`}
            >
              <Status>{`${pupils.filter((one) => one.tasks[at]?.doneAt).length} done`}</Status>
            </LinkRow>
          ))}
        </Rows>
      </Section>
      {dialog === "change" && (
        <ChangeDialog view={view} assignment={report} onChanged={route.refresh} onClose={close} />
      )}
      {dialog === "remove" && <RemoveDialog view={view} assignment={report} onClose={close} />}
    </ReportPage>
  );
}
