import type { Position } from "@lastmove/engine";
import type { Match, Seat } from "@lastmove/protocol";
import type { ReactElement } from "react";
import type { MatchRequest, NewMatch } from "@/connection/useNewMatch";
import { setupLink } from "@/site/links";
import { Button, ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Actions } from "@/ui/Panel";

/** The same match again, with `viewer` in the same role. */
function sameAgain(
  { setup, seats, first, firstRule, public: isPublic }: Match,
  viewer: Seat,
): MatchRequest {
  const level = seats[1]?.level;
  return {
    setup,
    public: isPublic,
    first: first === null ? firstRule : first === viewer ? "me" : "opponent",
    ...(level === undefined ? { opponent: "friend" } : { opponent: "bot", level }),
  };
}

export function PlayAgain({
  match,
  seat,
  next,
}: {
  match: Match;
  seat: Seat;
  next: NewMatch;
}): ReactElement {
  return (
    <Button tone="primary" busy={next.busy} onClick={() => next.start(sameAgain(match, seat))}>
      Play again
    </Button>
  );
}

interface Props {
  readonly match: Match;
  readonly seat: Seat | null;
  readonly start: Position;
  readonly next: NewMatch;
}

export function Afterwards({ match, seat, start, next }: Props): ReactElement {
  const same = seat === null || match.first === null ? undefined : sameAgain(match, seat);
  return (
    <>
      <Actions>
        {same && (
          <Button
            busy={next.busy}
            onClick={() => next.start({ ...same, first: same.first === "me" ? "opponent" : "me" })}
          >
            {same.first === "me" ? "Again, moving second" : "Again, moving first"}
          </Button>
        )}
        <ButtonLink href={setupLink(start)}>
          {seat === null ? "Play this yourself" : "Change setup"}
        </ButtonLink>
      </Actions>
      <Notice>{next.error}</Notice>
    </>
  );
}
