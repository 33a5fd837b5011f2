import type { ReactElement, ReactNode } from "react";
import { QueryLink } from "./common/QueryLink";
import styles from "./shell.module.css";

interface Props {
  readonly tabs: readonly { readonly name: string; readonly label: string }[];
  readonly current: string;
  /** How many things are still to do, by the name of the tab. */
  readonly toDo?: Readonly<Record<string, number>>;
  /** At the far end of the line. */
  readonly children?: ReactNode;
}

export function TabBar({ tabs, current, toDo = {}, children }: Props): ReactElement {
  return (
    <div className={styles.bar}>
      <nav aria-label="This class">
        {tabs.map(({ name, label }, at) => (
          <QueryLink
            key={name}
            query={at === 0 ? {} : { tab: name }}
            aria-current={name === current ? "page" : undefined}
          >
            {label}
            {(toDo[name] ?? 0) > 0 && (
              <b>
                {toDo[name]}
                <span className="visually-hidden"> to do</span>
              </b>
            )}
          </QueryLink>
        ))}
      </nav>
      {children}
    </div>
  );
}
