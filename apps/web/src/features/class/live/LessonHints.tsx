import type { Guidance } from "@lastmove/course/lesson";
import type { ReactElement } from "react";
import styles from "./live.module.css";

export function LessonHints({ smallCase, pattern }: Guidance): ReactElement {
  return (
    <details className={styles.hints}>
      <summary>Your teacher has revealed hints</summary>
      <p>{smallCase.text}</p>
      <p>{pattern}</p>
    </details>
  );
}
