import { MOST_TRIES, type Task, type TaskResult } from "@lastmove/protocol";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { Button } from "@/ui/Button";
import type { LoadedMatch } from "@/widgets/match/MatchLoader";
import { MatchView } from "@/widgets/match/MatchView";
import { useShownMatch } from "@/widgets/match/useShownMatch";
import { TaskHints } from "./TaskHints";

interface Props {
  readonly loaded: LoadedMatch;
  readonly title: string;
  readonly task: Task & TaskResult;
  /** Every other task is done. */
  readonly isLast: boolean;
  onOver(): void;
  onAgain(): void;
  onNext(): void;
}

/** A try at a task. It is explained only once the task is done, since a review gives the answer away. */
export function Attempt({
  loaded,
  title,
  task,
  isLast,
  onOver,
  onAgain,
  onNext,
}: Props): ReactElement {
  const shown = useShownMatch(loaded);
  const { status, result } = loaded.latest;
  const reportOver = useEffectEvent(onOver);
  useEffect(() => {
    if (status === "over") reportOver();
  }, [status]);

  // A win always counts, so it need not wait for the server's word as a draw must.
  const isDone = task.doneAt !== null || (result !== undefined && result.winner === shown.seat);
  const mayRetry = !isDone && task.tries < MOST_TRIES;
  const onwards = isLast ? "Your homework" : "Next task";
  const action = (
    <Button tone="primary" onClick={mayRetry ? onAgain : onNext}>
      {mayRetry ? "Try again" : onwards}
    </Button>
  );
  const doneWords = isLast ? "That is all of this homework done." : "This task is done.";
  const notDoneWords = mayRetry ? "This task is not done yet." : "You have no tries left.";
  const detail = isDone ? doneWords : notDoneWords;
  return (
    <MatchView
      shown={shown}
      title={title}
      mayExplain={isDone}
      below={!isDone && <TaskHints task={task} />}
      whenOver={{
        caption: { detail, action },
        spoken: shown.match.status === "over" ? detail : "",
      }}
    />
  );
}
