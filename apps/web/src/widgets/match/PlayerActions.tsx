import { hasMoved, isAssigned, type Match, REACTIONS, type Seat } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { link, send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Actions } from "@/ui/Panel";
import type { Task } from "@/ui/useTask";
import styles from "./match.module.css";

interface Props {
  readonly match: Match;
  readonly seat: Seat;
  readonly task: Task;
  /** A move is still being sent, so it is unclear which move a takeback would undo. */
  readonly isMoving: boolean;
}

/** Take back, abort and resign. */
export function PlayerActions({ match, seat, task, isMoving }: Props): ReactElement {
  const { id, version } = match;
  const [isAsking, setAsking] = useState(false);
  const hasBegun = hasMoved(match, seat);
  const isHomework = match.class?.assignment !== undefined;
  const end = (command: "match:abort" | "match:resign") => (): void =>
    void task.run(() => send(command, { id }));
  // Abort shares its place with Resign, and never with Take back, which a double click would turn into it.
  return (
    <Actions>
      {isAsking ? (
        <Button tone="primary" busy={task.busy} onClick={end("match:resign")}>
          Yes, resign
        </Button>
      ) : (
        !isHomework && (
          <Button
            tone="quiet"
            busy={task.busy}
            disabled={!hasBegun || isMoving || match.takeback !== undefined}
            onClick={() => task.run(() => send("match:takeback", { id, version }))}
          >
            <Icon name="undo" />
            Take back
          </Button>
        )
      )}
      {hasBegun || isMoving || isAsking || isAssigned(match) ? (
        <Button tone={isAsking ? "plain" : "quiet"} onClick={() => setAsking(!isAsking)}>
          {!isAsking && <Icon name="flag" />}
          {isAsking ? "Play on" : "Resign"}
        </Button>
      ) : (
        <Button tone="quiet" busy={task.busy} onClick={end("match:abort")}>
          <Icon name="close" />
          Abort
        </Button>
      )}
    </Actions>
  );
}

export function Reactions({ id, task }: { id: string; task: Task }): ReactElement {
  return (
    <fieldset className={styles.reactions} aria-label="Say something">
      {REACTIONS.map((phrase) => (
        // Sent once only: a phrase that comes late or twice is worse than none.
        <button
          key={phrase}
          type="button"
          onClick={() => task.run(() => link.send("match:react", { id, phrase }))}
        >
          {phrase}
        </button>
      ))}
    </fieldset>
  );
}
