import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import type { FollowedDuel } from "@/data/connection/useDuel";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { useTask } from "@/ui/useTask";
import { ReportDialog } from "@/widgets/match/report/ReportDialog";
import { type DuelDialog, reportable } from "./DialogButtons";

interface Props {
  readonly followed: FollowedDuel;
  readonly open: DuelDialog;
  onClose(): void;
}

/** The dialog that is open. It stays while the duel moves on behind it. */
export function DuelDialogs({ followed, open, onClose }: Props): ReactElement {
  const { duel, receive } = followed;
  const { id, legs, seats, status } = duel;
  const task = useTask();

  if (open === "report") {
    return (
      <ReportDialog
        match={{ id: legs[0] ?? "", seats, status: status === "over" ? status : "playing" }}
        seats={reportable(followed)}
        onClose={onClose}
      />
    );
  }
  if (open === "leave") {
    return (
      <ConfirmDialog
        title="Leave the duel?"
        cancelLabel="Stay"
        confirmLabel="Leave and lose"
        task={task}
        onClose={onClose}
        onConfirm={() =>
          task.run(async () => {
            const ack = await send("duel:leave", { id });
            if (ack.ok) receive(ack);
            return ack;
          })
        }
      >
        <p>{`You lose the whole duel${duel.rated ? ", and your rating falls" : ""}.`}</p>
      </ConfirmDialog>
    );
  }
  return (
    <ConfirmDialog
      title="Resign this leg?"
      cancelLabel="Play on"
      confirmLabel="Yes, resign"
      task={task}
      onClose={onClose}
      onConfirm={() => task.run(() => send("match:resign", { id: open.resign }))}
    >
      <p>{`You lose this leg, and all its time counts as used. ${legs.length === 1 ? "Leg 2 follows." : "It is the last one, so you will most likely lose the duel."}`}</p>
    </ConfirmDialog>
  );
}
