import { type ReactElement, type RefObject, useEffect, useRef, useState } from "react";
import { Announcer } from "@/boards/Announcer";
import type { FollowedDuel } from "@/data/connection/useDuel";
import { NOT_LOADED, onDemand } from "@/ui/onDemand";
import { useScrollToTop } from "@/ui/useScrollToTop";
import match from "@/widgets/match/match.module.css";
import { chime } from "@/widgets/match/sounds";
import { describeStart } from "@/widgets/match/words";
import { ErrorPage } from "@/widgets/site/ErrorPage";
import { BeforeDuel } from "./BeforeDuel";
import { Choosing } from "./Choosing";
import { type DuelDialog, stillApplies } from "./DialogButtons";
import styles from "./duel.module.css";
import { Leg } from "./Leg";
import { Outcome } from "./Outcome";
import { useGames } from "./useGames";
import { useRematchRedirect } from "./useRematchRedirect";
import { type Stage, useStage } from "./useStage";
import { announcement } from "./words";

const DuelDialogs = onDemand(async () => (await import("./DuelDialogs")).DuelDialogs);

/** A new stage replaces the whole screen: it starts at the top, takes the focus that was lost, and calls a player. */
function useArrival(stage: Stage, isPlayer: boolean): RefObject<HTMLDivElement | null> {
  const page = useRef<HTMLDivElement>(null);
  // The queue and a rematch bring a player to a page that starts at the choice.
  const shown = useRef<Stage>(stage === "choosing" ? "before" : stage);
  useScrollToTop(stage);
  useEffect(() => {
    if (shown.current === stage) return;
    shown.current = stage;
    if (document.activeElement === document.body) page.current?.focus({ preventScroll: true });
    if (isPlayer && stage !== "over") chime("turn");
  }, [stage, isPlayer]);
  return page;
}

/** Shows the stage that a duel has reached. What must outlast a change of stage is kept here. */
export function DuelView({
  followed,
  gameTitle,
}: {
  followed: FollowedDuel;
  gameTitle: string;
}): ReactElement {
  const { duel, seat } = followed;
  const stage = useStage(duel);
  const games = useGames(stage === "over" ? undefined : duel.setups);
  const page = useArrival(stage, seat !== null);
  const [dialog, setDialog] = useState<DuelDialog>();
  useRematchRedirect(duel);

  function content(): ReactElement {
    if (stage === "before") return <BeforeDuel followed={followed} gameTitle={gameTitle} />;
    if (stage === "over") return <Outcome followed={followed} onOpen={setDialog} />;
    if (games === undefined) return <h1 className={match.loading}>Setting the board…</h1>;
    if (games === NOT_LOADED) {
      return (
        <ErrorPage title="The board did not arrive">
          Check your connection, then <a href={location.pathname}>load this page again</a>.
        </ErrorPage>
      );
    }
    if (!games.ok)
      return <ErrorPage title="This page cannot show that duel">{games.error.message}</ErrorPage>;
    if (stage === "choosing")
      return <Choosing followed={followed} games={games.value} onOpen={setDialog} />;
    const leg = stage === "first leg" ? 0 : 1;
    return (
      <Leg key={leg} followed={followed} leg={leg} game={games.value[leg]} onOpen={setDialog} />
    );
  }

  function spoken(): string {
    if (stage !== "choosing") return announcement(duel, seat);
    if (games === undefined || games === NOT_LOADED || !games.ok) return "";
    return `${announcement(duel, seat)} ${describeStart(games.value[seat ?? 0].start)}`;
  }

  return (
    <div ref={page} tabIndex={-1} className={styles.duel} data-duel>
      {content()}
      {dialog && stillApplies(dialog, duel) && (
        <DuelDialogs
          key={JSON.stringify(dialog)}
          followed={followed}
          open={dialog}
          onClose={() => setDialog(undefined)}
        />
      )}
      <Announcer turn="duel" words={spoken()} />
    </div>
  );
}
