import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { Panel } from "@/ui/Panel";
import styles from "./common/forms.module.css";

interface Props {
  readonly isOn: boolean;
  readonly children: ReactNode;
}

/** Stands in for a tab that has pupils' names, until the teacher asks for it. */
export function NamesWarning({ isOn, children }: Props): ReactElement {
  const [isAccepted, setAccepted] = useState(false);
  if (isAccepted && !isOn) setAccepted(false);
  if (isAccepted || !isOn) return <>{children}</>;
  return (
    <div className={styles.column}>
      <Page title="Is the projector off?">
        <Panel>
          <p>Hide names is on, but this tab shows pupils' names. They stay hidden on Live.</p>
          <Button tone="primary" onClick={() => setAccepted(true)}>
            Show this tab
          </Button>
        </Panel>
      </Page>
    </div>
  );
}
