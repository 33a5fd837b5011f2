import { counted } from "@lastmove/engine";
import type { AssignmentSummary, TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { Button } from "@/ui/Button";
import { Aside } from "@/ui/Panel";
import { dueWords } from "../common/calendar";
import { LinkRow, Rows, Status } from "../common/LinkRow";
import { pushQuery } from "../common/QueryLink";
import { ReportPage } from "../common/ReportPage";
import { useQuery } from "../common/useQuery";
import { AssignmentPage } from "./AssignmentPage";
import { NewHomework } from "./NewHomework";
import { PageLinks } from "./PageLinks";
import { HOMEWORK, useHomework } from "./useHomework";

/** A teacher's Homework tab: the list, the form for more, or the assignment that the address names. */
export function TeacherHomework({ view }: { view: TeacherView }): ReactElement {
  const { assignment, form } = useQuery();
  if (form === "new") return <NewHomework view={view} />;
  if (assignment !== undefined)
    return <AssignmentPage key={assignment} view={view} id={assignment} />;
  return <HomeworkList view={view} />;
}

function HomeworkList({ view }: { view: TeacherView }): ReactElement {
  const page = useHomework<AssignmentSummary>(view);
  const assignments = page.body?.assignments;
  const pupils = view.pupils.length;
  return (
    <ReportPage title="Homework" error={page.error}>
      <Aside>
        Pupils play it against the perfect bot, and it marks itself. To do it on another device, a
        pupil needs their card from the Pupils tab.
      </Aside>
      <div>
        <Button tone="primary" onClick={() => pushQuery({ ...HOMEWORK, form: "new" })}>
          Set homework
        </Button>
      </div>
      {assignments?.length === 0 && <Aside>None has been set yet.</Aside>}
      <Rows>
        {assignments?.map(({ id, title, due, tasks, done, late }) => (
          <LinkRow
            key={id}
            query={{ ...HOMEWORK, assignment: id }}
            title={title}
            detail={`${dueWords(due, view)}. ${counted(tasks, "task")}.${late > 0 ? ` ${late} done late.` : ""}`}
          >
            <Status tone={done > 0 && done >= pupils ? "good" : undefined}>
              {`${done} of ${pupils} done`}
            </Status>
          </LinkRow>
        ))}
      </Rows>
      <PageLinks page={page} />
    </ReportPage>
  );
}
