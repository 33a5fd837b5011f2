import { type Line, writeLine } from "@lastmove/engine";
import type { ReactElement } from "react";
import styles from "./lab.module.css";

interface Props {
  /** As the engine writes it. What was typed may come from a stranger's link, and is not fit for a shell. */
  readonly line: Line;
  /** The position at which the table ends, if the rule has one. */
  readonly last: string | undefined;
}

/** The same rule on the command line, for long tables and for files of positions. */
export function Commands({ line, last }: Props): ReactElement {
  const setupAt = (position: string): string =>
    `'${writeLine({ ...line, position })
      .replace("  ", " ")
      .trim()}'`;
  return (
    <details className={styles.reference}>
      <summary>In a terminal (bash, or Git Bash on Windows)</summary>
      <dl>
        {last !== undefined && (
          <div>
            <dt className={styles.command}>npx --no lastmove table {setupAt(last)}</dt>
            <dd>This table, in a folder where Lastmove is installed.</dd>
          </div>
        )}
        <div>
          <dt className={styles.command}>
            npx --no lastmove solve --each {setupAt("")} &lt; positions.txt
          </dt>
          <dd>Who wins each position of a file, one to a line.</dd>
        </div>
      </dl>
    </details>
  );
}
