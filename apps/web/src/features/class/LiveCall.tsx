import type { PupilView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { QueryLink } from "./common/QueryLink";
import styles from "./shell.module.css";

/** Tells a pupil on another tab that the lesson is waiting for them. */
export function LiveCall({ view: { question } }: { view: PupilView }): ReactElement {
  const isAsked = question?.stage === "open" && question.answer === undefined;
  return (
    <div role="status">
      {isAsked && (
        <QueryLink className={styles.call} query={{}}>
          Your teacher has asked a question. <b>Answer it</b>
        </QueryLink>
      )}
    </div>
  );
}
