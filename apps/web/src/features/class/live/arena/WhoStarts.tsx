import { CLASS_ARENA, type Seat } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { Actions, Aside } from "@/ui/Panel";
import type { ShownMatch } from "@/widgets/match/useShownMatch";
import { nameOf } from "@/widgets/match/words";

/** An arena's match begins with seat 1's choice of who starts. */
export function WhoStarts({ shown: { match, seat, task } }: { shown: ShownMatch }): ReactElement {
  const seconds = `${CLASS_ARENA.secondsToChoose} seconds`;
  if (seat !== 1) {
    return (
      <Aside>
        <bdi>{nameOf(match, 1)}</bdi> has {seconds} to choose who starts. Study the board.
      </Aside>
    );
  }
  const choose = (first: Seat) => (): void =>
    void task.run(() => send("match:choose", { id: match.id, first }));
  return (
    <>
      <Aside>Study the board. You have {seconds} to choose.</Aside>
      <Actions>
        <Button tone="primary" busy={task.busy} onClick={choose(1)}>
          I start
        </Button>
        <Button tone="primary" busy={task.busy} onClick={choose(0)}>
          They start
        </Button>
      </Actions>
    </>
  );
}
