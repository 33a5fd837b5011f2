import { readSetup } from "@lastmove/engine";
import type { Match } from "@lastmove/protocol";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { Picture } from "@/boards/Picture";
import { positionsAt, stepsFrom } from "@/boards/steps";
import { useFollowing } from "@/data/connection/useFollowing";
import { Dialog } from "@/ui/Dialog";
import { SeatName } from "@/widgets/match/SeatName";
import { statusAfter, statusText } from "@/widgets/match/words";
import { MoveList } from "@/widgets/move-list/MoveList";
import { PartRules } from "@/widgets/setup/PartRules";
import styles from "./projector.module.css";

interface Props {
  readonly id: string;
  /** The dialog covers the page's own switches. */
  readonly switches: ReactNode;
  withShownNames(match: Match): Match;
  onClose(): void;
}

/** One match, large, to step through with the class. */
export function OpenedMatch({ id, switches, withShownNames, onClose }: Props): ReactElement | null {
  const followed = useFollowing(id).match;
  const setup = followed?.setup;
  const start = useMemo(() => (setup === undefined ? undefined : readSetup(setup)), [setup]);
  const [viewedPly, setViewedPly] = useState<number>();
  if (!followed || !start?.ok) return null;
  const match = withShownNames(followed);
  const steps = stepsFrom(start.value, match.moves);
  const ply = Math.min(viewedPly ?? steps.length, steps.length);
  const first = match.first ?? 0;
  const title = (
    <>
      <SeatName match={match} seat={0} /> v <SeatName match={match} seat={1} />
    </>
  );
  return (
    <Dialog title={title} wide onClose={onClose}>
      <div className={styles.opened}>
        <Picture {...positionsAt(start.value, steps, ply)} first={first} />
        <div className={styles.beside}>
          <p>{start.value.rule}</p>
          <PartRules position={start.value} />
          <h3>{ply < steps.length ? statusAfter(match, null, ply) : statusText(match, null)}</h3>
          <MoveList
            steps={steps}
            first={first}
            ply={ply}
            onGo={(to) => setViewedPly(to < steps.length ? to : undefined)}
          />
          {switches}
        </div>
      </div>
    </Dialog>
  );
}
