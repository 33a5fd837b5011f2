import { type BySeat, otherSeat, type Seat, type Starter } from "@lastmove/protocol";
import { type ReactElement, useEffect, useState } from "react";
import { Announcer } from "@/boards/Announcer";
import type { Caption } from "@/boards/Board";
import { send } from "@/data/connection/socket";
import type { FollowedDuel } from "@/data/connection/useDuel";
import { BoardLayout } from "@/ui/BoardLayout";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Actions, Aside } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { useTitle } from "@/ui/useTitle";
import { duellistName, duelStatus, needsPlayer } from "@/widgets/duel/words";
import type { LoadedGame } from "@/widgets/match/loadGame";
import { MatchFooter } from "@/widgets/match/MatchFooter";
import { SeatClock } from "@/widgets/match/SeatClock";
import { useNow } from "@/widgets/match/useNow";
import { clockWords } from "@/widgets/match/words";
import { type DuelDialog, LeaveButton } from "./DialogButtons";
import styles from "./duel.module.css";
import { HowItWorks } from "./HowItWorks";
import { StillBoard } from "./StillBoard";
import { Strip } from "./Strip";
import { legTitle } from "./words";

/** This screen comes unasked, perhaps under a finger that was on its way to something else. */
const DEAF_MS = 800;

interface Props {
  readonly followed: FollowedDuel;
  readonly games: BySeat<LoadedGame>;
  onOpen(dialog: DuelDialog): void;
}

function ChoosingStrip({ followed }: { followed: FollowedDuel }): ReactElement {
  const { duel, seat: viewer, heardAt } = followed;
  const left = Math.max(0, (duel.left ?? 0) - (useNow(100) - heardAt));
  return (
    <Strip
      duel={duel}
      viewer={viewer}
      stage="Choosing"
      stateOf={(seat) => {
        const isChoosing = !duel.chosen[seat];
        return {
          isActive: isChoosing,
          note: !isChoosing && "Ready",
          used: isChoosing ? 1000 * (duel.clock?.initial ?? 0) - left : duel.used[seat],
          extras: isChoosing && !duel.seats[seat]?.bot && <SeatClock left={left} isRunning />,
        };
      }}
    />
  );
}

function captionFor({ duel, seat, first }: FollowedDuel): Caption {
  if (seat === null)
    return { headline: legTitle(duel, 0, null), detail: "Each chooses who starts on their own." };
  if (!duel.chosen[seat]) {
    return {
      headline: "Who starts on your position?",
      detail: "You play two games: this one, and theirs. Is it better to go first or second here?",
    };
  }
  const other = otherSeat(seat);
  return {
    headline: first ? `${first === "me" ? "You" : "They"} will start here` : "You have chosen",
    detail: duel.chosen[other] ? "Here we go…" : `${duellistName(duel, other)} is still choosing.`,
  };
}

/** The rule is shown, and each player chooses who starts on their own position. */
export function Choosing({ followed, games, onOpen }: Props): ReactElement {
  const { duel, seat, receive } = followed;
  const own: Seat = seat ?? 0;
  const { start } = games[own];
  const theirs = games[otherSeat(own)];
  const task = useTask();
  const mustChoose = needsPlayer(duel, seat);
  const caption = captionFor(followed);
  const [isDeaf, setDeaf] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setDeaf, DEAF_MS, false);
    return () => clearTimeout(timer);
  }, []);
  useTitle(`${mustChoose ? "● " : ""}${duelStatus(duel, seat)} · Duel`);

  const choice = (first: Starter, label: string): ReactElement => (
    <Button
      tone="primary"
      busy={task.busy || isDeaf}
      onClick={() =>
        task.run(async () => {
          const ack = await send("duel:choose", { id: duel.id, first });
          if (ack.ok) receive({ duel: ack.duel, first });
          return ack;
        })
      }
    >
      {label}
    </Button>
  );

  return (
    <div className={styles.choosing}>
      <BoardLayout
        title="The rule"
        rule={start.rule}
        above={<ChoosingStrip followed={followed} />}
        board={
          <>
            <StillBoard game={games[own]} caption={caption} />
            {seat !== null && (
              <div className={styles.choice} data-made={!mustChoose || undefined}>
                <Notice>{task.error}</Notice>
                <Actions>
                  {choice("me", "I start")}
                  {choice("opponent", "They start")}
                </Actions>
              </div>
            )}
          </>
        }
      >
        <HowItWorks />
        {duel.clock && <Aside>{`In each leg: ${clockWords(duel.clock)}.`}</Aside>}
        <div className={styles.otherBoard}>
          <StillBoard
            game={theirs}
            caption={{
              headline: legTitle(duel, otherSeat(own), seat),
              detail: theirs.start.rule === start.rule ? "The same rule." : theirs.start.rule,
            }}
          />
        </div>
        {seat !== null && <LeaveButton onOpen={onOpen} />}
        <MatchFooter spectators={0} hasSound={seat !== null} />
        <Announcer
          turn="choice"
          words={mustChoose ? "" : `${caption.headline}. ${caption.detail}`}
        />
      </BoardLayout>
    </div>
  );
}
