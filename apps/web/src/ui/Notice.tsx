import type { ReactElement, ReactNode } from "react";
import styles from "./surfaces.module.css";

/** Something that went wrong, and why. Nothing is shown without a message. */
export function Notice({ children }: { children: ReactNode }): ReactElement | null {
  return children ? (
    <p role="alert" className={styles.notice}>
      {children}
    </p>
  ) : null;
}
