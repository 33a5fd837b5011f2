import type { Position } from "@lastmove/engine";
import { type Match, otherSeat } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { Announcer } from "@/boards/Announcer";
import { Board, type Caption } from "@/boards/Board";
import { lineAt, stepsFrom } from "@/boards/line";
import { MoveList } from "@/boards/MoveList";
import { seatAt } from "@/boards/props";
import { useTitle } from "@/site/useTitle";
import { Workbench } from "@/site/Workbench";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Afterwards, PlayAgain } from "./Afterwards";
import { Beginning } from "./Beginning";
import type { Following, MatchFollower } from "./follower";
import { Players } from "./Players";
import { Resign } from "./Resign";
import { usePacedMatch } from "./usePacedMatch";
import { howItEnded, nameOf, standing } from "./words";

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
  const steps = stepsFrom(start, match.moves);
  /** Undefined while the board keeps up with the match. */
  const [visited, setVisited] = useState<number>();
  const ply = Math.min(visited ?? steps.length, steps.length);
  const isBehind = ply < steps.length;
  const lastMover = seatAt(first, steps.length + 1);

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
        action: seat !== null && <PlayAgain match={match} seat={seat} />,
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
          onGo={(next) => setVisited(next < steps.length ? next : undefined)}
        />
      )}
      {match.status === "playing" && seat !== null && <Resign id={match.id} />}
      {match.status === "over" && <Afterwards match={match} seat={seat} start={start} />}
      <Announcer
        turn={steps.length}
        words={[lastMove, `${headline}.`, ending].filter(Boolean).join(" ")}
      />
    </Workbench>
  );
}
