import type { Answer } from "@lastmove/protocol";
import { useRouter } from "next/navigation";
import { type ReactElement, useState, useTransition } from "react";
import { classLink } from "@/data/links";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { type Input, useTask } from "@/ui/useTask";
import { handOverToCard } from "@/widgets/identity/handOver";
import { bareCode, type CardClaim } from "../common/cards";
import { LossWarning } from "./LossWarning";
import { type Loss, lossBySigningOut } from "./loss";

interface CardSigning {
  readonly busy: boolean;
  readonly error: string | undefined;
  /** The dialog that asks first, if someone would lose by it. It is a form, so it goes outside any other. */
  readonly question: ReactElement | undefined;
  start(claim: CardClaim): void;
}

/** Signs in with a card, and goes to its class. */
export function useCardSignIn(...inputs: readonly Input[]): CardSigning {
  const router = useRouter();
  const task = useTask(...inputs);
  const [isLeaving, leave] = useTransition();
  const [asked, setAsked] = useState<{ claim: CardClaim; loss: Loss }>();

  async function signIn({ card, player }: CardClaim): Promise<Answer<unknown>> {
    const answer = await handOverToCard(bareCode(card), player);
    setAsked(undefined);
    if (answer.ok) leave(() => router.replace(classLink(answer.value.class)));
    return answer;
  }

  async function signInOrAsk(claim: CardClaim): Promise<Answer<unknown>> {
    const loss = await lossBySigningOut();
    if (!loss.ok) return loss;
    if (loss.value.of === "nothing") return signIn(claim);
    setAsked({ claim, loss: loss.value });
    return loss;
  }

  return {
    busy: task.busy || isLeaving,
    error: task.error,
    question: asked && (
      <ConfirmDialog
        title="Use the card here?"
        cancelLabel="Not here"
        confirmLabel="Use the card"
        task={task}
        onClose={() => setAsked(undefined)}
        onConfirm={() => task.run(() => signIn(asked.claim))}
      >
        <LossWarning loss={asked.loss} />
      </ConfirmDialog>
    ),
    start: (claim) => void task.run(() => signInOrAsk(claim)),
  };
}
