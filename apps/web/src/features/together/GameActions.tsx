import { type Match, otherSeat } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { Actions } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { nameOf } from "@/widgets/match/words";
import type { SavedGame } from "@/widgets/together/saved";

interface Props {
  readonly match: Match;
  onChange(change: Partial<SavedGame>): void;
}

/** What the players can do while the game is on. */
export function GameActions({ match, onChange }: Props): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const task = useTask();
  const { moves } = match;
  const second = otherSeat(match.first ?? 0);
  return (
    <>
      <Actions>
        <Button
          disabled={moves.length === 0}
          title={moves.length === 0 ? "No move has been made yet." : undefined}
          onClick={() => onChange({ moves: moves.slice(0, -1) })}
        >
          Take back
        </Button>
        {moves.length === 0 ? (
          <Button onClick={() => onChange({ first: second })}>
            Let {nameOf(match, second)} start
          </Button>
        ) : (
          <Button onClick={() => setAsking(true)}>Start again</Button>
        )}
      </Actions>
      {isAsking && (
        <ConfirmDialog
          title="Start again?"
          cancelLabel="Keep playing"
          confirmLabel="Clear the moves"
          task={task}
          onConfirm={() => {
            onChange({ moves: [] });
            setAsking(false);
          }}
          onClose={() => setAsking(false)}
        >
          <p>The moves of this game will be lost.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
