import type { TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { ExpiryWarning } from "./ExpiryWarning";
import { TabBar } from "./TabBar";
import { type TabProps, TEACHER_TABS } from "./tabs";
import { useTab } from "./useTab";

/** What a teacher sees on every tab. */
export function TeacherShell({ view, refresh }: TabProps<TeacherView>): ReactElement {
  const { name, Page } = useTab(TEACHER_TABS);
  return (
    <>
      <TabBar tabs={TEACHER_TABS} current={name} />
      <ExpiryWarning view={view} />
      <Page view={view} refresh={refresh} />
    </>
  );
}
