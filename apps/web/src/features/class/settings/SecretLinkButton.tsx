import type { Ack } from "@lastmove/protocol";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Aside } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";

interface Props {
  readonly label: string;
  /** What the link can do, and what making one does. */
  readonly warning: string;
  /** Of the dialog that shows the link. */
  readonly title: string;
  make(): Promise<Ack<{ secret: string }>>;
  children(secret: string): ReactNode;
}

/** Makes and shows a link that pupils must not see. It asks first, since this page may be projected. */
export function SecretLinkButton({ label, warning, title, make, children }: Props): ReactElement {
  const [step, setStep] = useState<"asking" | { secret: string }>();
  const task = useTask(step === undefined);
  const close = (): void => setStep(undefined);

  const show = (): Promise<boolean> =>
    task.run(async () => {
      const ack = await make();
      if (ack.ok) setStep(ack);
      return ack;
    });

  return (
    <>
      <Button onClick={() => setStep("asking")}>{label}</Button>
      {step === "asking" && (
        <Dialog title="Is the projector off?" onClose={close} onSubmit={show}>
          <Aside>{warning}</Aside>
          <Notice>{task.error}</Notice>
          <Button type="submit" tone="primary" busy={task.busy}>
            Show a new link
          </Button>
        </Dialog>
      )}
      {typeof step === "object" && (
        <Dialog title={title} onClose={close}>
          {children(step.secret)}
        </Dialog>
      )}
    </>
  );
}
