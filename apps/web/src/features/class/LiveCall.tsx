import type { Match, PupilView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { useFetched } from "@/data/connection/useFetched";
import { QueryLink } from "./common/QueryLink";
import styles from "./shell.module.css";

/** An activity that was left on after its lesson must not call to a pupil at home. */
const LESSON_MS = 60 * 60 * 1000;

/** It polls, because following the match would tell a partner that the pupil is at the board. */
function useIsUnfinished(match: string | null): boolean {
  const [finished, setFinished] = useState<string>();
  const { body } = useFetched<Match>(
    match === null || match === finished ? undefined : `/api/matches/${match}`,
  );
  if (body?.status === "over" && body.id !== finished) setFinished(body.id);
  return body !== undefined && body.status !== "over";
}

function useCall({
  question,
  paused,
  liveSince,
  match,
  setup,
  now,
}: PupilView): string | undefined {
  const isInLesson = now - (liveSince ?? 0) < LESSON_MS;
  const isUnfinished = useIsUnfinished(isInLesson ? match : null);
  if (!isInLesson) return undefined;
  if (question !== null)
    return question.stage === "open" && question.answer === undefined
      ? "Your teacher has asked a question."
      : undefined;
  if (paused) return undefined;
  if (isUnfinished) return "Your match in the lesson is waiting.";
  return match === null && setup !== null ? "Your teacher has started a game." : undefined;
}

/** Tells a pupil on another tab that the lesson is waiting for them. */
export function LiveCall({ view }: { view: PupilView }): ReactElement {
  const call = useCall(view);
  return (
    <div role="status">
      {call && (
        <QueryLink className={styles.call} query={{}}>
          <span>{call}</span> <b>Go to it</b>
        </QueryLink>
      )}
    </div>
  );
}
