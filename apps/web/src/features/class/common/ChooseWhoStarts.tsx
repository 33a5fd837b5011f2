import type { Position } from "@lastmove/engine";
import type { FirstRule } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { Board } from "@/boards/Board";
import { ALL_BOARDS } from "@/boards/families";
import { Button } from "@/ui/Button";
import { Actions } from "@/ui/Panel";

interface Props {
  readonly start: Position;
  readonly busy: boolean;
  onChoose(first: FirstRule): void;
}

/** The board before a match against the bot. */
export function ChooseWhoStarts({ start, busy, onChoose }: Props): ReactElement {
  const action = (
    <Actions>
      <Button tone="primary" busy={busy} onClick={() => onChoose("me")}>
        I do
      </Button>
      <Button tone="primary" busy={busy} onClick={() => onChoose("opponent")}>
        The bot
      </Button>
    </Actions>
  );
  return (
    <Board
      boards={ALL_BOARDS}
      earlier={[]}
      position={start}
      first={0}
      caption={{ headline: "Who starts?", action }}
    />
  );
}
