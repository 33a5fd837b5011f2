import type { Seat } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import type { FollowedDuel } from "@/data/connection/useDuel";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { onDemand } from "@/ui/onDemand";
import { useTask } from "@/ui/useTask";
import match from "@/widgets/match/match.module.css";
import { SEATS } from "./Strip";

const ConfirmDialog = onDemand(async () => (await import("@/ui/ConfirmDialog")).ConfirmDialog);
const ReportDialog = onDemand(
  async () => (await import("@/widgets/match/report/ReportDialog")).ReportDialog,
);

/** `resign` is the id of a leg, so that the question goes when that leg ends. */
export type DuelDialog = "leave" | "report" | { readonly resign: string };

interface Opens {
  onOpen(dialog: DuelDialog): void;
}

export function LeaveButton({ onOpen }: Opens): ReactElement {
  return (
    <Button tone="quiet" onClick={() => onOpen("leave")}>
      <Icon name="close" />
      Leave duel
    </Button>
  );
}

/** The people other than the viewer. A report names a match, so there is nobody to report before the first leg. */
function reportable({ duel, seat }: FollowedDuel): Seat[] {
  return SEATS.filter((one) => duel.legs.length > 0 && one !== seat && !duel.seats[one]?.bot);
}

export function ReportButton({
  followed,
  onOpen,
}: Opens & { followed: FollowedDuel }): ReactElement | null {
  return reportable(followed).length === 0 ? null : (
    <button type="button" className={match.report} data-corner onClick={() => onOpen("report")}>
      Report or block
    </button>
  );
}

interface Props {
  readonly followed: FollowedDuel;
  readonly open: DuelDialog | undefined;
  onClose(): void;
}

/** The dialog that is open. It stays while the duel moves on behind it. */
export function DuelDialogs({ followed, open, onClose }: Props): ReactElement | null {
  const { duel, receive } = followed;
  const { id, legs, legWinners, seats, status } = duel;
  const task = useTask(JSON.stringify(open));

  if (open === "report") {
    return (
      <ReportDialog
        match={{ id: legs[0] ?? "", seats, status: status === "over" ? status : "playing" }}
        seats={reportable(followed)}
        onClose={onClose}
      />
    );
  }
  if (open === undefined || status === "over") return null;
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
  return open.resign !== legs[legWinners.length] ? null : (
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
