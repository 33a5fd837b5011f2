import { otherSeat } from "@lastmove/protocol";
import { type ReactElement, type ReactNode, useState } from "react";
import { Checkbox } from "@/ui/Field";
import { onDemand } from "@/ui/onDemand";
import { MoveList } from "@/widgets/move-list/MoveList";
import { useReview } from "./review/useReview";
import type { ShownMatch } from "./useShownMatch";
import { nameOf } from "./words";

// The three share one script, so only the panel reports a failure to load it.
const MoveNote = onDemand(
  async () => (await import("./review")).MoveNote,
  () => null,
);
const ReviewPanel = onDemand(async () => (await import("./review")).ReviewPanel);
const WhyLost = onDemand(
  async () => (await import("./review")).WhyLost,
  () => null,
);

interface Props {
  readonly shown: Pick<ShownMatch, "match" | "seat" | "first" | "start" | "steps" | "ply" | "goTo">;
  readonly mayExplain: boolean;
  /** Goes just above the moves. */
  readonly children: ReactNode;
  /** Replaces the match against the bot that "Retry from here" starts. */
  onRetry?(): void;
}

/** The moves, explained once the match is over or a spectator asks. A player's live page gets no hint. */
export function MovesAndReview({ shown, mayExplain, children, onRetry }: Props): ReactElement {
  const { match, seat, first, start, steps, ply, goTo } = shown;
  const [wantsVerdict, setWantsVerdict] = useState(false);
  const isReviewed =
    mayExplain && (match.status === "over" ? steps.length > 0 : seat === null && wantsVerdict);
  const review = useReview(
    isReviewed ? [start, ...steps.map(({ position }) => position)] : [],
    first,
  );
  return (
    <>
      {isReviewed &&
        seat !== null &&
        match.result?.by === "play" &&
        match.result.winner === otherSeat(seat) && (
          <WhyLost review={review} loser={seat} first={first} onGo={goTo} />
        )}
      {children}
      {mayExplain && match.status === "playing" && seat === null && (
        <Checkbox
          label="Show who stands to win"
          checked={wantsVerdict}
          onChange={setWantsVerdict}
        />
      )}
      {match.status !== "waiting" && (
        <MoveList
          steps={steps}
          first={first}
          ply={ply}
          compact={isReviewed}
          // The bot answers in a moment, and its reply must not arrive behind an earlier position.
          ignoresKeys={seat !== null && match.turn !== null && match.seats[match.turn]?.bot}
          onGo={goTo}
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
      {isReviewed && (
        <ReviewPanel
          match={match}
          viewer={seat}
          start={start}
          steps={steps}
          ply={ply}
          review={review}
          onGo={goTo}
          onRetry={onRetry}
        />
      )}
    </>
  );
}
