import type { OwnAssignment, PupilView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { NotLoaded } from "../common/ReportPage";
import { useQuery } from "../common/useQuery";
import { OwnHomeworkList } from "./OwnHomeworkList";
import { TaskPage } from "./TaskPage";
import { HOMEWORK, useHomework } from "./useHomework";

/** A pupil's Homework tab: the list, or the task that the address names. */
export function PupilHomework({ view }: { view: PupilView }): ReactElement {
  const query = useQuery();
  const page = useHomework<OwnAssignment>(view);
  const missing = <NotLoaded route={page} parent={{ label: "homework", query: HOMEWORK }} />;
  if (!page.body) return missing;

  const { assignments } = page.body;
  if (query.assignment === undefined)
    return <OwnHomeworkList view={view} page={page} assignments={assignments} />;

  const assignment = assignments.find(({ id }) => id === query.assignment);
  const index = Number(query.task ?? 1) - 1;
  const task = assignment?.tasks[index];
  if (assignment === undefined || task === undefined) return missing;
  return (
    <TaskPage
      key={`${assignment.id} ${index}`}
      classId={view.id}
      page={page}
      assignment={assignment}
      task={task}
      index={index}
    />
  );
}
