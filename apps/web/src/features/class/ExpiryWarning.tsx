import type { ClassView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { expiryWarning } from "./common/expiry";
import styles from "./shell.module.css";

export function ExpiryWarning({ view }: { view: ClassView }): ReactElement | null {
  const warning = expiryWarning(view.expiresAt, view.now);
  return warning === undefined ? null : <p className={styles.call}>{warning}</p>;
}
