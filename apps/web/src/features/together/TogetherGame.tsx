import { otherSeat, scoreAfter, seatAt } from "@lastmove/protocol";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { Announcer } from "@/boards/Announcer";
import { Board, type Caption } from "@/boards/Board";
import { positionsAt, stepsFrom } from "@/boards/steps";
import { TOGETHER_LINK, togetherLink } from "@/data/links";
import { usePersisted } from "@/data/store/persisted";
import { BoardLayout } from "@/ui/BoardLayout";
import { Button, ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { SeatMark } from "@/ui/SeatMark";
import { useTitle } from "@/ui/useTitle";
import { earlierCaption } from "@/widgets/match/earlierCaption";
import type { LoadedGame } from "@/widgets/match/loadGame";
import { MovesAndReview } from "@/widgets/match/MovesAndReview";
import { commentary, describePly, describeStart } from "@/widgets/match/words";
import { changeGame, type SavedGame, savedGames, savedNames } from "@/widgets/together/saved";
import { asMatch } from "./asMatch";
import { GameActions } from "./GameActions";
import { NameFields, Seats } from "./Seats";
import styles from "./together.module.css";

interface Props extends LoadedGame {
  readonly game: SavedGame;
}

export function TogetherGame({ start, boards, game }: Props): ReactElement {
  const router = useRouter();
  const { first } = game;
  const steps = stepsFrom(start, game.moves);
  const match = asMatch(game, usePersisted(savedNames), start, steps);
  const [viewedPly, goTo] = useState<number>();
  if (viewedPly !== undefined && viewedPly >= steps.length) goTo(undefined);
  const ply = Math.min(viewedPly ?? steps.length, steps.length);
  const shown = positionsAt(start, steps, ply);
  const showsEarlier = ply < steps.length;
  const { headline, lastMove, ending } = commentary(match, null, steps);
  useTitle(`${headline} · ${start.game.title}`);

  /** If another tab has moved on, this one only catches up. */
  function change(changed: Partial<SavedGame>): void {
    changeGame(game.setup, (stored) =>
      stored.moves.join(" ") === game.moves.join(" ") ? { ...stored, ...changed } : stored,
    );
    goTo(undefined);
  }

  function retry(): void {
    const { setup } = shown.position;
    changeGame(setup, (stored) => ({ ...stored, moves: [], first: seatAt(first, ply) }));
    router.push(togetherLink(setup));
  }

  const playAgain = (): void =>
    change({ moves: [], first: otherSeat(first), score: scoreAfter(match) });
  const named = match.turn ?? match.result?.winner ?? null;
  const live: Caption = {
    headline: (
      <bdi className={styles.headline}>
        {named !== null && <SeatMark seat={named} />}
        {headline}
      </bdi>
    ),
    detail: ending ?? (steps.length < 2 ? undefined : lastMove),
    action: ending && (
      <Button tone="primary" onClick={playAgain}>
        Play again
      </Button>
    ),
  };
  const steppedBack = { match, seat: null, ply, prompt: undefined, live };
  const play = (move: string): void => change({ moves: [...match.moves, move] });

  return (
    <BoardLayout
      title={start.game.title}
      rule={start.rule}
      above={<Seats match={match} mover={showsEarlier ? seatAt(first, ply) : match.turn} />}
      board={
        <Board
          boards={boards}
          {...shown}
          first={first}
          caption={
            showsEarlier
              ? earlierCaption({ ...steppedBack, onReturn: () => goTo(undefined) })
              : live
          }
          onMove={ending || showsEarlier ? undefined : play}
        />
      }
    >
      <Notice>
        {!savedGames.isStored && "This browser is not saving the game, so a reload would lose it."}
      </Notice>
      <MovesAndReview
        shown={{ match, seat: null, first, start, steps, ply, goTo }}
        mayExplain={match.status === "over"}
        onRetry={retry}
      >
        {match.status === "playing" && <GameActions match={match} onChange={change} />}
      </MovesAndReview>
      <NameFields />
      <ButtonLink href={TOGETHER_LINK} prefetch={false}>
        Choose another game
      </ButtonLink>
      <Announcer
        turn={steps.length}
        words={[lastMove ?? describeStart(start), `${headline}.`, ending].filter(Boolean).join(" ")}
      />
      <Announcer turn="visit" words={showsEarlier ? describePly(start, steps, ply) : ""} />
    </BoardLayout>
  );
}
