import type { Strip } from "@lastmove/course/lesson";
import type { ReactElement } from "react";
import { indexed } from "@/ui/lists";
import styles from "./values.module.css";

interface Props {
  readonly strip: Strip;
  /** Left out, the boxes are empty, to be filled in on paper. */
  readonly values?: readonly string[];
}

export function ValueTable({ strip, values }: Props): ReactElement {
  return (
    <div>
      <p className={styles.caption}>
        {values ? "Each number of stones, with its value below it:" : strip.question}
      </p>
      <dl className={styles.values}>
        {indexed(strip.cells).map(({ item: { label }, at }) => (
          <div key={at}>
            <dt>{label}</dt>
            <dd>{values?.[at]}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
