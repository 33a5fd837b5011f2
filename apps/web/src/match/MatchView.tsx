import type { Position } from "@lastmove/engine";
import { type Match, otherSeat } from "@lastmove/protocol";
import dynamic from "next/dynamic";
import { type ReactElement, useState } from "react";
import { Announcer } from "@/boards/Announcer";
import { Board, type Caption } from "@/boards/Board";
import { lineAt, stepsFrom } from "@/boards/line";
import { MoveList } from "@/boards/MoveList";
import { seatAt } from "@/boards/props";
import { useNewMatch } from "@/connection/useNewMatch";
import { MoveNote } from "@/review/MoveNote";
import { useReview } from "@/review/useReview";
import { useTitle } from "@/site/useTitle";
import { Workbench } from "@/site/Workbench";
import { Button } from "@/ui/Button";
import { Checkbox } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Afterwards, PlayAgain } from "./Afterwards";
import { Beginning } from "./Beginning";
import type { Following, MatchFollower } from "./follower";
import { Players } from "./Players";
import { Resign } from "./Resign";
import { usePacedMatch } from "./usePacedMatch";
import { howItEnded, nameOf, standing } from "./words";

const ReviewPanel = dynamic(async () => (await import("@/review/ReviewPanel")).ReviewPanel, {
  loading: () => null,
});

interface Props extends Following {
  readonly match: Match;
  readonly start: Position;
  readonly follower: MatchFollower;
}

export function MatchView({
  match: latest,
  seat,
  pending,
  refusal,
  start,
  follower,
}: Props): ReactElement {
  const paced = usePacedMatch(latest);
  const match =
    pending && seat !== null
      ? { ...paced, moves: [...paced.moves, pending.move], turn: otherSeat(seat) }
      : paced;
  const first = match.first ?? 0;
  const next = useNewMatch();
  const steps = stepsFrom(start, match.moves);
  /** Undefined while the board keeps up with the match. */
  const [visited, setVisited] = useState<number>();
  const ply = Math.min(visited ?? steps.length, steps.length);
  const isBehind = ply < steps.length;
  const lastMover = seatAt(first, steps.length + 1);

  // A player's live page gets no hint, and no page loads the solver until it is wanted.
  const [wantsVerdict, setWantsVerdict] = useState(false);
  const isReviewed = match.status === "over" ? steps.length > 0 : seat === null && wantsVerdict;
  const review = useReview(
    isReviewed ? [start, ...steps.map(({ position }) => position)] : [],
    first,
  );
  const go = (to: number): void => setVisited(to < steps.length ? to : undefined);

  const headline = standing(match, seat);
  useTitle(`${headline} · ${start.game.title}`);

  const end = (steps.at(-1)?.position ?? start).board;
  const sums = end.ok && end.value.family === "cards" ? end.value.sums : undefined;
  const ending =
    match.result &&
    howItEnded(match, match.result, seat, lastMover, lastMover === 1 ? sums : sums?.toReversed());
  const lastMove =
    steps.length > 0
      ? `${lastMover === seat ? "You" : nameOf(match, lastMover)}: ${steps.at(-1)?.words}.`
      : undefined;

  function caption(): Caption {
    if (isBehind) {
      return {
        headline: ply === 0 ? "The start" : `After move ${ply} of ${steps.length}`,
        detail: headline,
        action: (
          <Button onClick={() => setVisited(undefined)}>
            {match.result ? "To the end" : "Back to now"}
          </Button>
        ),
      };
    }
    if (ending)
      return {
        headline,
        detail: ending,
        action: seat !== null && <PlayAgain next={next} match={match} seat={seat} />,
      };
    const isNewHere = seat !== null && match.turn === seat && steps.length < 2;
    return { headline, detail: isNewHere ? undefined : lastMove };
  }

  return (
    <Workbench
      title={start.game.title}
      rule={start.rule}
      above={
        <>
          <Players match={match} viewer={seat} />
          {match.status === "waiting" && (
            <Beginning match={match} seat={seat} onChange={follower.refresh} />
          )}
        </>
      }
      board={
        <Board
          {...lineAt(start, steps, ply)}
          first={first}
          caption={caption()}
          onMove={
            seat !== null && match.turn === seat && !isBehind
              ? (move) => void follower.move(move)
              : undefined
          }
        />
      }
    >
      <Notice>{refusal && `Your move was not played. ${refusal}`}</Notice>
      {match.status !== "waiting" && (
        <MoveList
          steps={steps}
          first={first}
          ply={ply}
          compact={isReviewed}
          onGo={go}
          noteFor={(index) =>
            isReviewed && (
              <MoveNote
                review={review}
                index={index}
                names={[nameOf(match, 0), nameOf(match, 1)]}
              />
            )
          }
        />
      )}
      {match.status === "playing" && seat !== null && <Resign id={match.id} />}
      {match.status === "over" && (
        <Afterwards next={next} match={match} seat={seat} start={start} />
      )}
      {match.status === "playing" && seat === null && (
        <Checkbox
          label="Show who stands to win"
          checked={wantsVerdict}
          onChange={setWantsVerdict}
        />
      )}
      {isReviewed && (
        <ReviewPanel
          match={match}
          viewer={seat}
          start={start}
          steps={steps}
          ply={ply}
          review={review}
          onGo={go}
        />
      )}
      <Announcer
        turn={steps.length}
        words={[lastMove, `${headline}.`, ending].filter(Boolean).join(" ")}
      />
    </Workbench>
  );
}
