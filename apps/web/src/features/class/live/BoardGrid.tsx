import { readSetup } from "@lastmove/engine";
import type { Match, MatchSummary, TeacherView } from "@lastmove/protocol";
import { type ReactElement, useMemo, useState } from "react";
import { Picture } from "@/boards/Picture";
import { SetupPicture } from "@/boards/SetupPicture";
import { positionsAt, stepsFrom } from "@/boards/steps";
import { useFollowing } from "@/data/connection/useFollowing";
import { BotBadge } from "@/ui/BotBadge";
import { Dialog } from "@/ui/Dialog";
import { Section } from "@/ui/Page";
import { SeatName } from "@/widgets/match/SeatName";
import { nameOf, statusAfter, statusText } from "@/widgets/match/words";
import { MoveList } from "@/widgets/move-list/MoveList";
import { PartRules } from "@/widgets/setup/PartRules";
import styles from "./live.module.css";

function withShownNames<Shown extends MatchSummary>(match: Shown, anonymous: boolean): Shown {
  const [, guest] = match.seats;
  return anonymous
    ? { ...match, seats: [{ name: "Circle" }, guest?.bot ? guest : { name: "Diamond" }] }
    : match;
}

export function BoardGrid({
  view: { boards, activity },
  anonymous,
}: {
  view: TeacherView;
  anonymous: boolean;
}): ReactElement {
  const [projected, setProjected] = useState<string>();
  return (
    <Section
      title={`Round ${activity?.round}`}
      lead="Choose a board to put it on the projector."
      empty={boards.length === 0 && "Boards appear here as pupils begin."}
    >
      <ul className={styles.boardGrid}>
        {boards
          .map((board) => withShownNames(board, anonymous))
          .map((match) => (
            <li key={match.id}>
              <div aria-hidden="true">
                <SetupPicture setup={match.position} />
              </div>
              <button type="button" onClick={() => setProjected(match.id)}>
                <bdi>{`${nameOf(match, 0)} v ${nameOf(match, 1)}`}</bdi>
                <small>{statusText(match, null)}</small>
                {match.seats[1]?.bot && <BotBadge />}
              </button>
            </li>
          ))}
      </ul>
      {projected !== undefined && (
        <Projected id={projected} anonymous={anonymous} onClose={() => setProjected(undefined)} />
      )}
    </Section>
  );
}

function Projected({
  id,
  anonymous,
  onClose,
}: {
  id: string;
  anonymous: boolean;
  onClose(): void;
}): ReactElement | null {
  const followed: Match | null | undefined = useFollowing(id).match;
  const setup = followed?.setup;
  const start = useMemo(() => (setup === undefined ? undefined : readSetup(setup)), [setup]);
  const [viewedPly, setViewedPly] = useState<number>();
  if (!followed || !start?.ok) return null;
  const match = withShownNames(followed, anonymous);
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
      <div className={styles.projected}>
        <Picture {...positionsAt(start.value, steps, ply)} first={first} />
        <div className={styles.stack}>
          <p>{start.value.rule}</p>
          <PartRules position={start.value} />
          <h3>{ply < steps.length ? statusAfter(match, null, ply) : statusText(match, null)}</h3>
          <MoveList
            steps={steps}
            first={first}
            ply={ply}
            onGo={(to) => setViewedPly(to < steps.length ? to : undefined)}
          />
        </div>
      </div>
    </Dialog>
  );
}
