import { counted } from "@lastmove/engine";
import type { PupilView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { useTask } from "@/ui/useTask";
import { MatchLoader } from "@/widgets/match/MatchLoader";
import { useHasEnded } from "./arena/stage";
import { TimeLeft } from "./arena/TimeLeft";
import { ClassMatch } from "./ClassMatch";
import styles from "./live.module.css";
import { Waiting } from "./Waiting";

interface Props {
  readonly view: PupilView;
  readonly score: NonNullable<PupilView["arena"]>;
  refresh(): Promise<unknown>;
}

/** A pupil's arena: waiting for a partner, then the match, and so on until time is up. */
export function PupilArena({ view, score, refresh }: Props): ReactElement {
  const { id, match, activity, revealed } = view;
  const hasEnded = useHasEnded(view);
  const task = useTask(match ?? undefined);
  const place =
    score.rank === 1 && score.points === 0
      ? "Nobody has scored."
      : `Place ${score.rank}, with ${counted(score.points, "point")}.`;
  const timeLeft = !hasEnded && activity?.endsAt !== undefined && (
    <TimeLeft endsAt={activity.endsAt} />
  );

  if (match === null || score.isReady) {
    return (
      <>
        <Waiting title={hasEnded ? "The arena is over" : "Finding you a partner"} words={place} />
        <p className={styles.underWaiting}>{timeLeft}</p>
      </>
    );
  }

  const ready = (): void =>
    void task.run(() => send("class:ready", { id, after: match }).finally(refresh));
  const next = !hasEnded && (
    <Button tone="primary" busy={task.busy} onClick={ready}>
      Next game
    </Button>
  );
  return (
    <MatchLoader id={match}>
      {(loaded) => (
        <ClassMatch
          loaded={loaded}
          revealed={revealed}
          next={next}
          above={
            <>
              <p className={styles.place}>
                <b>{place}</b>{" "}
                {timeLeft ||
                  (loaded.latest.result ? "The arena is over." : "This is your last game.")}
              </p>
              <Notice>{task.error}</Notice>
            </>
          }
        />
      )}
    </MatchLoader>
  );
}
