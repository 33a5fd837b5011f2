import type { ReactElement } from "react";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import type { Task } from "@/ui/useTask";
import styles from "./forms.module.css";
import type { SetupChoice } from "./useSetupChoice";

interface Props {
  /** The setup that the form sends, if it sends one. */
  readonly choice: Pick<SetupChoice, "draft" | "dealer"> | undefined;
  /** The request, if the form makes one. */
  readonly task?: Task;
  readonly children: string;
}

/** Submits a dialog's form once its setup is sound. */
export function StartButton({ choice, task, children }: Props): ReactElement {
  const problem = choice?.draft.problem;
  return (
    <div className={styles.submit}>
      <Notice>{problem ?? task?.error}</Notice>
      <Button
        type="submit"
        tone="primary"
        busy={task?.busy || choice?.dealer.dealing.state === "working"}
        disabled={problem !== undefined}
      >
        {children}
      </Button>
    </div>
  );
}
