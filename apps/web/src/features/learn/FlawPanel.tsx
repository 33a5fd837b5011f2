import type { Flaw } from "@lastmove/course/lesson";
import { positionPart } from "@lastmove/course/numbers";
import type { ReactElement } from "react";
import { Button } from "@/ui/Button";
import { Actions, Panel } from "@/ui/Panel";
import styles from "./learn.module.css";

interface Props {
  readonly flaw: Flaw;
  readonly isRefuted: boolean;
  onTry(setup: string): void;
}

/** A false claim, and the setups on which to test it. */
export function FlawPanel({ flaw, isRefuted, onTry }: Props): ReactElement {
  return (
    <Panel title="Find the flaw">
      <blockquote className={styles.claim}>{flaw.claim}</blockquote>
      <p role="status">
        {isRefuted ? (
          <>
            <b>You have refuted it.</b> {flaw.refutation}
          </>
        ) : (
          flaw.task
        )}
      </p>
      <Actions>
        {flaw.setups.map((setup) => (
          <Button key={setup} onClick={() => onTry(setup)}>
            {flaw.setups.length > 1 ? `Try ${positionPart(setup)}` : "Test the claim"}
          </Button>
        ))}
      </Actions>
    </Panel>
  );
}
