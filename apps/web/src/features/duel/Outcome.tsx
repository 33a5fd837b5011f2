import type { ReactElement } from "react";
import type { FollowedDuel } from "@/data/connection/useDuel";
import { onDemand } from "@/ui/onDemand";
import { useTitle } from "@/ui/useTitle";
import { type DuelDialog, ReportButton } from "./DialogButtons";
import styles from "./duel.module.css";
import { Strip } from "./Strip";
import { resultHeadline, resultReason } from "./words";

const AfterDuel = onDemand(async () => (await import("./AfterDuel")).AfterDuel);
const DuelReview = onDemand(async () => (await import("./DuelReview")).DuelReview);
const ArenaReturn = onDemand(async () => (await import("@/widgets/arena/ArenaReturn")).ArenaReturn);

interface Props {
  readonly followed: FollowedDuel;
  onOpen(dialog: DuelDialog): void;
}

/** Who won and why, what to do next, and what can be learnt from the duel. */
export function Outcome({ followed, onOpen }: Props): ReactElement {
  const { duel, seat: viewer } = followed;
  const headline = resultHeadline(duel, viewer);
  useTitle(headline);
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <div className={styles.verdict}>
          <h1>{headline}</h1>
          <p>{resultReason(duel, viewer)}</p>
        </div>
        <Strip
          duel={duel}
          viewer={viewer}
          stage="Legs"
          stateOf={(seat) => ({ isActive: duel.result?.winner === seat, used: duel.used[seat] })}
        />
        <AfterDuel followed={followed} />
        {duel.arena !== undefined && <ArenaReturn arenaId={duel.arena} />}
        <ReportButton followed={followed} onOpen={onOpen} />
      </div>
      <DuelReview duel={duel} viewer={viewer} />
    </div>
  );
}
