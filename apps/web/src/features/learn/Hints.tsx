import type { Guidance, Strip } from "@lastmove/course/lesson";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { Panel } from "@/ui/Panel";
import styles from "./learn.module.css";
import { MarkingStrip } from "./MarkingStrip";
import type { Solved } from "./solved";
import { takeFocus } from "./takeFocus";
import { ValueStrip } from "./ValueStrip";

interface Props {
  readonly guidance: Guidance;
  /** Left out where it is about another rule than the board's. */
  readonly strip: Strip | undefined;
  readonly solved: Solved;
  onTry(): void;
}

/** The hints, one at a time: a small case, the strip, the pattern. */
export function Hints({
  guidance: { smallCase, pattern },
  strip,
  solved,
  onTry,
}: Props): ReactElement {
  const [count, setCount] = useState(0);
  return (
    <Panel>
      {count >= 1 && (
        <div className={styles.part}>
          <h2 ref={takeFocus} tabIndex={-1}>
            Try a small case
          </h2>
          <p>{smallCase.text}</p>
          <Button onClick={onTry}>Play the small case</Button>
        </div>
      )}
      {count >= 2 && strip && (
        <div className={styles.part}>
          <h2 ref={takeFocus} tabIndex={-1}>
            {strip.asksValues ? "Work out the values" : "Mark the losing positions"}
          </h2>
          {strip.asksValues ? (
            <ValueStrip strip={strip} values={solved.values} />
          ) : (
            <MarkingStrip strip={strip} losing={solved.losing} />
          )}
        </div>
      )}
      {count >= 3 && (
        <div className={styles.part}>
          <h2 ref={takeFocus} tabIndex={-1}>
            The pattern
          </h2>
          <p>{pattern}</p>
        </div>
      )}
      {count < 3 && (
        <Button onClick={() => setCount(count === 1 && !strip ? 3 : count + 1)}>
          {count === 0 ? "Give me a hint" : "Another hint"}
        </Button>
      )}
    </Panel>
  );
}
