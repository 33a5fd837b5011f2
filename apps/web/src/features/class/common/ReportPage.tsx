import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Aside } from "@/ui/Panel";
import { useTitle } from "@/ui/useTitle";
import { QueryLink } from "./QueryLink";
import styles from "./report.module.css";

export type Query = ComponentProps<typeof QueryLink>["query"];

/** The page that this one was opened from. */
export interface Parent {
  readonly label: string;
  readonly query: Query;
}

export function BackLink({ label, query }: Parent): ReactElement {
  return (
    <QueryLink className={styles.back} query={query}>
      <Icon name="back" />
      <span>
        Back to <bdi>{label}</bdi>
      </span>
    </QueryLink>
  );
}

interface Props {
  readonly title: string;
  /** For the browser's tab, if `title` is a name, which must stay out of the browser's history. */
  readonly plainTitle?: string;
  readonly parent?: Parent;
  /** Why what is shown may be out of date. */
  readonly error?: string | undefined;
  readonly children: ReactNode;
}

/** A page within the Homework or Progress tab. */
export function ReportPage({ title, plainTitle, parent, error, children }: Props): ReactElement {
  useTitle(plainTitle ?? title);
  return (
    <div className={styles.page}>
      {parent && <BackLink {...parent} />}
      <Page title={<bdi>{title}</bdi>}>
        <Notice>{error}</Notice>
        {children}
      </Page>
    </div>
  );
}

/** In place of a page whose route is still loading, has failed, or has found nothing. */
export function NotLoaded({
  route: { body, error },
  parent,
}: {
  route: { readonly body: unknown; readonly error: string | undefined };
  parent: Parent;
}): ReactElement {
  if (body === undefined) return <Notice>{error}</Notice>;
  return (
    <ReportPage title="This is not here any more" parent={parent}>
      <Aside>It may have been removed, or the link may be wrong.</Aside>
    </ReportPage>
  );
}
