import type { PupilView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { LiveCall } from "./LiveCall";
import { TabBar } from "./TabBar";
import { PUPIL_TABS, type TabProps } from "./tabs";
import { useTab } from "./useTab";

/** What a pupil sees on every tab. Until homework is set they need only one. */
export function PupilShell({ view, refresh }: TabProps<PupilView>): ReactElement {
  const { homework } = view;
  const [live] = PUPIL_TABS;
  const tab = useTab(homework.set > 0 ? PUPIL_TABS : [live]);
  return (
    <>
      {homework.set > 0 && (
        <TabBar tabs={PUPIL_TABS} current={tab.name} toDo={{ homework: homework.toDo }} />
      )}
      {tab !== live && <LiveCall view={view} />}
      <tab.Page view={view} refresh={refresh} />
    </>
  );
}
