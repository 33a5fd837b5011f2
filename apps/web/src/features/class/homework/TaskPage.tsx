import type { FirstRule, OwnAssignment } from "@lastmove/protocol";
import { type ReactElement, useMemo, useState } from "react";
import { send } from "@/data/connection/socket";
import { BoardLayout } from "@/ui/BoardLayout";
import { Notice } from "@/ui/Notice";
import { Aside } from "@/ui/Panel";
import { useScrollToTop } from "@/ui/useScrollToTop";
import { useTask } from "@/ui/useTask";
import { useTitle } from "@/ui/useTitle";
import { MatchLoader } from "@/widgets/match/MatchLoader";
import { ChooseWhoStarts } from "../common/ChooseWhoStarts";
import { pushQuery } from "../common/QueryLink";
import { Attempt } from "./Attempt";
import { TaskHints } from "./TaskHints";
import { startOf } from "./tasks";
import type { HomeworkPage } from "./useHomework";

interface Props {
  readonly classId: string;
  readonly page: HomeworkPage<OwnAssignment>;
  readonly assignment: OwnAssignment;
  readonly task: OwnAssignment["tasks"][number];
  readonly index: number;
}

/** The next task still to do, going round to any that were skipped. */
function nextTask({ tasks }: OwnAssignment, index: number): number | undefined {
  const open = [...tasks.keys()].filter((at) => at !== index && tasks[at]?.doneAt === null);
  return open.find((at) => at > index) ?? open[0];
}

/** One task: the choice of who starts, and then the latest try. */
export function TaskPage(props: Props): ReactElement {
  const { page, assignment, task, index } = props;
  /** A finished try that the pupil has dismissed, in order to try again. */
  const [dismissed, setDismissed] = useState<string | null>(null);
  useScrollToTop(`${task.match} ${dismissed}`);
  const title = `Task ${index + 1} of ${assignment.tasks.length}`;
  if (task.match === null || task.match === dismissed)
    return <WhoStarts {...props} title={title} />;

  const next = nextTask(assignment, index);
  const goOn = (): void =>
    pushQuery(
      next === undefined
        ? page.query
        : { ...page.query, assignment: assignment.id, task: `${next + 1}` },
    );
  return (
    <MatchLoader id={task.match}>
      {(loaded) => (
        <Attempt
          loaded={loaded}
          title={title}
          task={task}
          isLast={next === undefined}
          onOver={page.refresh}
          onAgain={() => setDismissed(task.match)}
          onNext={goOn}
        />
      )}
    </MatchLoader>
  );
}

function WhoStarts({
  classId,
  page,
  assignment,
  task,
  index,
  title,
}: Props & { title: string }): ReactElement {
  const { setup } = task;
  const start = useMemo(() => startOf({ setup }), [setup]);
  const starting = useTask();
  useTitle(title);

  const play = (first: FirstRule): void =>
    void starting.run(() =>
      send("class:attempt", { id: classId, assignment: assignment.id, index, first }).finally(
        page.refresh,
      ),
    );
  return (
    <BoardLayout
      title={title}
      rule={start.rule}
      board={<ChooseWhoStarts start={start} busy={starting.busy} onChoose={play} />}
    >
      <Notice>{starting.error ?? page.error}</Notice>
      <Aside>
        Beat the bot to finish this task. It makes no mistakes, so choose who starts with care. If
        nobody can force a win, a draw will do. You cannot take a move back, but you can try again.
      </Aside>
      <TaskHints task={task} />
    </BoardLayout>
  );
}
