import type { PupilCard } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Aside } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";

interface Props {
  readonly id: string;
  /** By their numbers. With none, the whole class. */
  readonly pupils: number[] | undefined;
  onShow(cards: readonly PupilCard[]): void;
  onClose(): void;
}

export function ShowCardsDialog({ id, pupils, onShow, onClose }: Props): ReactElement {
  const task = useTask();
  const show = (): Promise<boolean> =>
    task.run(async () => {
      const ack = await send("class:card", { id, pupils });
      if (ack.ok) onShow(ack.pupils);
      return ack;
    });
  return (
    <Dialog title="Is the projector off?" onClose={onClose} onSubmit={show}>
      <Aside>
        Whoever sees a card can sign in as that pupil. Pupils with no card get one now, and the
        cards that you have handed out stay the same.
      </Aside>
      <Notice>{task.error}</Notice>
      <Button type="submit" tone="primary" busy={task.busy}>
        Show the cards
      </Button>
    </Dialog>
  );
}
