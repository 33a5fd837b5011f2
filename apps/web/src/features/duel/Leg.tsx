import type { Match, Seat } from "@lastmove/protocol";
import { type ReactElement, useEffect } from "react";
import type { FollowedDuel } from "@/data/connection/useDuel";
import { type Followed, useFollowing } from "@/data/connection/useFollowing";
import { BoardLayout } from "@/ui/BoardLayout";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Actions, Aside } from "@/ui/Panel";
import type { LoadedGame } from "@/widgets/match/loadGame";
import { MatchView } from "@/widgets/match/MatchView";
import { useNow } from "@/widgets/match/useNow";
import { useShownMatch } from "@/widgets/match/useShownMatch";
import { type DuelDialog, LeaveButton, ReportButton } from "./DialogButtons";
import styles from "./duel.module.css";
import { LegStrip } from "./LegStrip";
import { StillBoard } from "./StillBoard";
import { choiceText, legResult, legTitle } from "./words";

interface Props {
  readonly followed: FollowedDuel;
  readonly leg: Seat;
  readonly game: LoadedGame;
  onOpen(dialog: DuelDialog): void;
}

/** One leg, and the pause after it. Its starting position is shown while the match is on its way. */
export function Leg(props: Props): ReactElement {
  const { followed, leg, game } = props;
  const { duel, seat } = followed;
  const live = useFollowing(duel.legs[leg] ?? "");
  return (
    <div className={styles.leg}>
      {live.match ? (
        <LiveLeg {...props} live={live} latest={live.match} />
      ) : (
        <BoardLayout
          title={legTitle(duel, leg, seat)}
          rule={game.start.rule}
          above={<LegStrip duel={duel} viewer={seat} leg={leg} live={live} />}
          board={<StillBoard game={game} caption={{ headline: "Get ready" }} />}
        >
          {null}
        </BoardLayout>
      )}
    </div>
  );
}

function Countdown({ followed: { duel, heardAt } }: { followed: FollowedDuel }): ReactElement {
  const left = (duel.left ?? 0) - (useNow(200) - heardAt);
  return (
    <span className={styles.countdown}>
      Leg 2 in <b>{Math.max(1, Math.ceil(left / 1000))}</b>
    </span>
  );
}

function LiveLeg(props: Props & { live: Followed; latest: Match }): ReactElement {
  const { followed, leg, game, live, latest, onOpen } = props;
  const { duel, seat } = followed;
  const shown = useShownMatch({ ...game, followed: live, latest });
  const { result } = latest;
  // The clock is running, so a player at the keyboard must not have to find the board again.
  useEffect(() => {
    if (seat === null || !document.activeElement?.matches("[data-duel]")) return;
    document.querySelector<HTMLElement>("[data-position]")?.focus({ preventScroll: true });
  }, [seat]);
  return (
    <MatchView
      shown={shown}
      title={legTitle(duel, leg, seat)}
      // The verdict on one leg gives the rule's secret away, and a spectator could pass it on.
      mayExplain={seat === null && !duel.rated && result === undefined}
      players={<LegStrip duel={duel} viewer={seat} leg={leg} live={live} />}
      actions={
        <Actions>
          <Button tone="quiet" onClick={() => onOpen({ resign: latest.id })}>
            <Icon name="flag" />
            Resign leg
          </Button>
          <LeaveButton onOpen={onOpen} />
        </Actions>
      }
      opening={choiceText(duel, leg, shown.first, seat)}
      below={
        <>
          <ReportButton followed={followed} onOpen={onOpen} />
          {seat === null && duel.rated && (
            <Aside>This duel is rated, so who stands to win is not shown until it ends.</Aside>
          )}
        </>
      }
      whenOver={{
        caption: {
          ...(result &&
            result.by !== "abort" && { headline: legResult(duel, leg, result.winner, seat) }),
          action: duel.left !== undefined && <Countdown followed={followed} />,
        },
      }}
    />
  );
}
