import type { PupilView } from "@lastmove/protocol";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { Notice } from "@/ui/Notice";
import { useTask } from "@/ui/useTask";
import { handOver } from "@/widgets/identity/handOver";
import { CARD_PATH } from "../common/cards";
import { LossWarning } from "./LossWarning";
import { type Loss, lossBySigningOut } from "./loss";

/** For whoever picks up a shared device and finds the last pupil still signed in. */
export function NotYou({ view: { name, hasCard } }: { view: PupilView }): ReactElement {
  const router = useRouter();
  const [loss, setLoss] = useState<Loss>();
  const [asking, leaving] = [useTask(), useTask(loss?.of)];

  const ask = (): Promise<boolean> =>
    asking.run(async () => {
      const answer = await lossBySigningOut();
      if (answer.ok) setLoss(answer.value);
      return answer;
    });

  async function leave(): Promise<void> {
    if (await leaving.run(handOver)) router.replace(hasCard ? CARD_PATH : "/class");
  }

  return (
    <>
      <Button tone="quiet" busy={asking.busy} onClick={ask}>
        <span>
          Not <bdi translate="no">{name}</bdi>?
        </span>
      </Button>
      <Notice>{asking.error}</Notice>
      {loss && (
        <ConfirmDialog
          title="Sign out of this device?"
          cancelLabel="Stay signed in"
          confirmLabel="Sign out"
          task={leaving}
          onClose={() => setLoss(undefined)}
          onConfirm={leave}
        >
          {hasCard && (
            <p>
              <bdi translate="no">{name}</bdi> keeps their place in the class, and can come back
              with their card.
            </p>
          )}
          {!hasCard && loss.of !== "session" && (
            <p>
              <b>
                <bdi translate="no">{name}</bdi> has no card, and will lose their place in the
                class.
              </b>{" "}
              The teacher keeps their results, and can give them a card to come back with.
            </p>
          )}
          <LossWarning loss={loss} />
        </ConfirmDialog>
      )}
    </>
  );
}
