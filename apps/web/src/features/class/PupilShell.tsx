import type { PupilView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { NotYou } from "./card/NotYou";
import { ExpiryWarning } from "./ExpiryWarning";
import { LiveCall } from "./LiveCall";
import styles from "./shell.module.css";
import { TabBar } from "./TabBar";
import { PUPIL_TABS, type TabProps } from "./tabs";
import { useTab } from "./useTab";

/** What a pupil sees on every tab. Until homework is set there is no bar, which leaves the board more room. */
export function PupilShell({ view, refresh }: TabProps<PupilView>): ReactElement {
  const { set, toDo } = view.homework;
  const [live] = PUPIL_TABS;
  const tab = useTab(set > 0 ? PUPIL_TABS : [live]);
  const notYou = (
    <div className={styles.notYou}>
      <NotYou view={view} />
    </div>
  );
  return (
    <>
      {set > 0 && (
        <TabBar tabs={PUPIL_TABS} current={tab.name} toDo={{ homework: toDo }}>
          {notYou}
        </TabBar>
      )}
      {tab !== live && <LiveCall view={view} />}
      <ExpiryWarning view={view} />
      <tab.Page view={view} refresh={refresh} />
      {set === 0 && notYou}
    </>
  );
}
