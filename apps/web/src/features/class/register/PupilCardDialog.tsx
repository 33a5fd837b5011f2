import type { Ack, PupilCard, PupilStanding, Replies } from "@lastmove/protocol";
import { type ReactElement, useRef, useState } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Actions } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";

type Cards = Ack<Replies["class:card"]>;

interface Props {
  readonly id: string;
  readonly pupil: PupilStanding;
  onShow(cards: readonly PupilCard[]): void;
  onClose(): void;
}

/** Gives, shows or replaces one pupil's card. */
export function PupilCardDialog({ id, pupil, onShow, onClose }: Props): ReactElement {
  const [isReplacing, setReplacing] = useState(false);
  const task = useTask(isReplacing);
  /** Naming the old card makes a second try harmless, if the first worked and its answer was lost. */
  const oldCard = useRef<string>(undefined);
  const name = <bdi translate="no">{pupil.name}</bdi>;

  const fetchCard = (replacing?: string): Promise<Cards> =>
    send("class:card", { id, pupils: [pupil.number], replacing });

  async function replaceCard(): Promise<Cards> {
    const present = await fetchCard();
    if (!present.ok) return present;
    oldCard.current ??= present.pupils[0]?.card;
    return fetchCard(oldCard.current);
  }

  const show = (getCard: () => Promise<Cards>): Promise<boolean> =>
    task.run(async () => {
      const ack = await getCard();
      if (ack.ok) onShow(ack.pupils);
      return ack;
    });

  if (isReplacing)
    return (
      <ConfirmDialog
        title="Replace this card?"
        cancelLabel="Keep the old one"
        confirmLabel="Replace and show it"
        task={task}
        onClose={onClose}
        onConfirm={() => show(replaceCard)}
      >
        <p>
          The old card stops working, and every device that used it is signed out. Anyone who joined
          by the class code as {name} loses the place too. {name} keeps all their results, and comes
          back with the new card.
        </p>
      </ConfirmDialog>
    );
  return (
    <Dialog title="This pupil's card" onClose={onClose} onSubmit={() => show(fetchCard)}>
      <p>
        The card signs {name} in on any device, with their results so far. Whoever sees it can use
        it, so turn the projector off first.
      </p>
      <Notice>{task.error}</Notice>
      <Actions>
        <Button type="submit" tone="primary" busy={task.busy}>
          {pupil.hasCard ? "Show the card" : "Make and show the card"}
        </Button>
        {pupil.hasCard && <Button onClick={() => setReplacing(true)}>Replace…</Button>}
      </Actions>
    </Dialog>
  );
}
