import type { Assignment } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { QueryLink } from "../common/QueryLink";
import styles from "./homework.module.css";
import { HOMEWORK, type HomeworkPage } from "./useHomework";

export function PageLinks({ page }: { page: HomeworkPage<Assignment> }): ReactElement | null {
  const next = page.body?.next;
  const isLatest = page.query.before === undefined;
  return isLatest && next === undefined ? null : (
    <p className={styles.pageLinks}>
      {!isLatest && <QueryLink query={HOMEWORK}>Latest homework</QueryLink>}
      {next !== undefined && (
        <QueryLink query={{ ...HOMEWORK, before: `${next}` }}>Earlier homework</QueryLink>
      )}
    </p>
  );
}
