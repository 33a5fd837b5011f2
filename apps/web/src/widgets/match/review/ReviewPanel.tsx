import type { Position, Step } from "@lastmove/engine";
import { type Match, type Seat, seatAt } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { Picture } from "@/boards/Picture";
import { positionsAt } from "@/boards/steps";
import { analysisLink } from "@/data/analysis-address";
import { useNewMatch } from "@/data/connection/useNewMatch";
import { Button, ButtonLink } from "@/ui/Button";
import { indexed } from "@/ui/lists";
import { Notice } from "@/ui/Notice";
import { Actions, Aside, Panel } from "@/ui/Panel";
import { SeatMark } from "@/ui/SeatMark";
import { bestMoveWords, Explanation } from "@/widgets/reasons/Explanation";
import { nameOf } from "../words";
import { LessonLink } from "./LessonLink";
import styles from "./review.module.css";
import type { ExpectedWinner, Review } from "./useReview";
import { EXPLANATION_ID, goToExplanation } from "./WhyLost";

interface Props {
  readonly match: Match;
  readonly viewer: Seat | null;
  readonly start: Position;
  readonly steps: readonly Step[];
  readonly ply: number;
  readonly review: Review;
  onGo(ply: number): void;
  readonly onRetry?: (() => void) | undefined;
}

/** Who stood to win at each point, the moves that changed it, and why. */
export function ReviewPanel({
  match,
  viewer,
  start,
  steps,
  ply,
  review,
  onGo,
  onRetry,
}: Props): ReactElement {
  const { verdicts, expectedWinners, mistakes, isDone, hasFailed } = review;
  const next = useNewMatch();
  const { position } = positionsAt(start, steps, ply);
  const verdict = verdicts[ply];
  const isOver = match.status === "over";
  const who = (seat: Seat): string => (seat === viewer ? "You" : nameOf(match, seat));
  const moverAt = (index: number): Seat => seatAt(match.first ?? 0, index);
  const lossAt = (index: number): string =>
    expectedWinners[index] === "draw" ? "the draw" : "the win";

  function outlook(expectedWinner: ExpectedWinner | undefined): string {
    if (expectedWinner === undefined) return "Solving…";
    if (expectedWinner === "unknown") return "This position is too hard to solve here.";
    if (expectedWinner === "draw") return "Best play draws from here.";
    return `${who(expectedWinner)} ${expectedWinner === viewer ? "stand" : "stands"} to win from here.`;
  }

  const retryAgainstBot = (): void =>
    next.start({ setup: position.setup, opponent: "bot", first: "me", public: false });

  const better = verdict && bestMoveWords(position, verdict);
  const isClean =
    match.result?.by === "play" &&
    isDone &&
    mistakes.length === 0 &&
    !expectedWinners.includes("unknown");
  return (
    <Panel title={isOver ? "Review" : undefined}>
      <Notice>{hasFailed && "The solver could not be run. Reload the page to try again."}</Notice>
      {/* The list of moves says the same in words. */}
      <figure className={styles.timeline} aria-hidden="true">
        <div>
          {indexed(expectedWinners).map(({ item, at }) => (
            <i key={at} data-seat={item} data-here={at === ply || undefined} />
          ))}
        </div>
        <figcaption>
          Who stood to win after each move:{" "}
          <span>
            <SeatMark seat={0} /> above, <SeatMark seat={1} /> below.
          </span>
        </figcaption>
      </figure>
      {isClean && (
        <Aside>
          {expectedWinners[0] === "draw"
            ? "Nobody threw the draw away: best play draws from the start."
            : "Nobody threw a win away: the start decided this match."}
        </Aside>
      )}
      {mistakes.length > 0 && (
        <ul className={styles.mistakes} aria-label="Mistakes">
          {mistakes.map((index) => (
            <li key={index}>
              <button
                type="button"
                aria-current={index === ply}
                onClick={() => {
                  onGo(index);
                  goToExplanation();
                }}
              >
                <SeatMark seat={moverAt(index)} />
                <span>
                  Move {index + 1}: <bdi>{who(moverAt(index))}</bdi> threw {lossAt(index)} away
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}

      {position.ending === undefined && (
        <>
          <h2 id={EXPLANATION_ID} tabIndex={-1} aria-live="polite">
            {outlook(expectedWinners[ply])}
          </h2>
          {/* On a phone the board itself is out of sight by now. */}
          <div className={styles.smallBoard} aria-hidden="true">
            <Picture {...positionsAt(start, steps, ply)} first={match.first ?? 0} />
          </div>
          {verdict && mistakes.includes(ply) && (
            <p>
              Played: {steps[ply]?.words}. {better && <b>Better: {better}.</b>}
            </p>
          )}
          {verdict && verdict.outcome !== "unknown" && (
            <>
              {moverAt(ply) !== viewer && (
                <Aside>Seen from the side of {nameOf(match, moverAt(ply))}, who is to move:</Aside>
              )}
              <Explanation position={position} verdict={verdict} />
            </>
          )}
        </>
      )}
      {match.fresh && position.ending !== undefined && verdicts[0] && (
        <>
          <h2>The secret</h2>
          <Aside>Seen from the start, by whoever moves first:</Aside>
          <Explanation position={start} verdict={verdicts[0]} />
        </>
      )}
      {isOver && <LessonLink start={start} />}
      <Notice>{next.error}</Notice>
      <Actions>
        {isOver && position.ending === undefined && (
          <Button tone="primary" busy={next.busy} onClick={onRetry ?? retryAgainstBot}>
            Retry from here
          </Button>
        )}
        <ButtonLink
          prefetch={false}
          href={analysisLink({ setup: match.setup, moves: match.moves, ply })}
        >
          Open in analysis
        </ButtonLink>
      </Actions>
    </Panel>
  );
}
