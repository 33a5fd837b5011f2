import type { Payload, Question } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import type { Task } from "@/ui/useTask";

type Stage = Payload<"class:reveal">["stage"];

const NEXT: Readonly<Record<Question["stage"], { stage: Stage; label: string }>> = {
  open: { stage: "tally", label: "Show the answers" },
  tally: { stage: "truth", label: "Show the truth" },
  truth: { stage: "closed", label: "Close the question" },
};

interface Props {
  readonly classId: string;
  readonly question: Question;
  readonly task: Task;
}

/** One button takes the question through its stages, and another closes it early. */
export function QuestionButtons({ classId, question, task }: Props): ReactElement {
  const next = NEXT[question.stage];
  const reveal = (stage: Stage) => (): void =>
    void task.run(() => send("class:reveal", { id: classId, question: question.id, stage }));
  return (
    <>
      {next !== NEXT.truth && (
        <Button busy={task.busy} onClick={reveal("closed")}>
          {NEXT.truth.label}
        </Button>
      )}
      <Button tone="primary" busy={task.busy} onClick={reveal(next.stage)}>
        {next.label}
      </Button>
    </>
  );
}
