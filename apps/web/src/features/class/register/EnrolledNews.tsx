import { counted, listed } from "@lastmove/engine";
import type { Replies } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { Button } from "@/ui/Button";
import { Confirmation } from "@/ui/Confirmation";
import { Actions } from "@/ui/Panel";
import styles from "../common/forms.module.css";

export type Enrolled = Replies["class:enrol"]["pupils"];

interface Props {
  readonly enrolled: Enrolled;
  readonly classSize: number;
  onPrint(pupils: number[]): void;
}

export function EnrolledNews({ enrolled, classSize, onPrint }: Props): ReactElement {
  const known = enrolled.filter(({ existing }) => existing).map(({ name }) => name);
  const added = enrolled.length - known.length;
  return (
    <div className={styles.stack}>
      <Confirmation>
        <span>{added === 0 ? "Nobody new was added." : `Added ${counted(added, "pupil")}.`}</span>
        {known.length > 0 && (
          <span>
            {" In the class already, and keeping their results: "}
            <bdi translate="no">{listed(known, "and")}</bdi>.
          </span>
        )}
      </Confirmation>
      {enrolled.length < classSize && (
        <Actions>
          <Button onClick={() => onPrint(enrolled.map(({ number }) => number))}>
            Print only their cards
          </Button>
        </Actions>
      )}
    </div>
  );
}
