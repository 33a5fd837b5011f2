import type { ReactElement, ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { QueryLink } from "./QueryLink";
import type { Query } from "./ReportPage";
import styles from "./report.module.css";

export function Rows({ children }: { children: ReactNode }): ReactElement {
  return <ul className={styles.rows}>{children}</ul>;
}

interface Props {
  /** Without one, the row leads nowhere. */
  readonly query?: Query | undefined;
  readonly picture?: ReactNode;
  readonly title: string;
  readonly detail: string;
  /** At the end of the row. */
  readonly children?: ReactNode;
}

export function LinkRow({ query, picture, title, detail, children }: Props): ReactElement {
  const content = (
    <>
      {picture && (
        <div className={styles.picture} aria-hidden="true">
          {picture}
        </div>
      )}
      <span className={styles.words}>
        <bdi>{title}</bdi> <small>{detail}</small>
      </span>{" "}
      {children}
    </>
  );
  return (
    <li>
      {query ? (
        <QueryLink query={query}>
          {content}
          <Icon name="forward" />
        </QueryLink>
      ) : (
        <div>{content}</div>
      )}
    </li>
  );
}

/** A word or two on how something stands. The tone only repeats what they say. */
export function Status({
  tone,
  children,
}: {
  tone?: "good" | "bad" | undefined;
  children: string;
}): ReactElement {
  return (
    <span className={styles.status} data-tone={tone}>
      {tone === "good" && <Icon name="check" />}
      {children}
    </span>
  );
}
