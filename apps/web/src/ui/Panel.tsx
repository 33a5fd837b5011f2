import type { ReactElement, ReactNode } from "react";
import styles from "./surfaces.module.css";

export function Panel({
  title,
  children,
}: {
  title?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section className={styles.panel}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** Buttons side by side, sharing the width and wrapping when they must. */
export function Actions({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.actions}>{children}</div>;
}

export function Aside({ children }: { children: ReactNode }): ReactElement {
  return <p className={styles.aside}>{children}</p>;
}
