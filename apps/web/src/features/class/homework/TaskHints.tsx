import type { Task } from "@lastmove/protocol";
import Link from "next/link";
import type { ReactElement } from "react";
import { Aside } from "@/ui/Panel";
import styles from "./homework.module.css";
import { guidanceOf } from "./tasks";

/** The hints of the lesson that a task comes from, if it comes from one. */
export function TaskHints({ task }: { task: Task }): ReactElement | null {
  const guidance = guidanceOf(task);
  return guidance === undefined ? null : (
    <details className={styles.hints}>
      <summary>A hint</summary>
      <p>{guidance.smallCase.text}</p>
      <details>
        <summary>A bigger hint</summary>
        <p>{guidance.pattern}</p>
      </details>
      <Aside>
        Or work it out step by step in{" "}
        <Link prefetch={false} href={`/learn/${task.lesson}`}>
          the lesson
        </Link>
        , and then come back. Only a win here finishes the task.
      </Aside>
    </details>
  );
}
