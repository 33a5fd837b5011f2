import type { ReactElement } from "react";
import { Aside } from "@/ui/Panel";
import { useTitle } from "@/ui/useTitle";
import styles from "./live.module.css";

export function Waiting({ title, words }: { title: string; words: string }): ReactElement {
  useTitle(title);
  return (
    <div className={styles.waiting} role="status">
      <h1>
        <bdi>{title}</bdi>
      </h1>
      <Aside>{words}</Aside>
    </div>
  );
}
