import type { TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { useHidesNames } from "./common/hidesNames";
import { ExpiryWarning } from "./ExpiryWarning";
import { NamesWarning } from "./NamesWarning";
import { TabBar } from "./TabBar";
import { type TabProps, TEACHER_TABS } from "./tabs";
import { useTab } from "./useTab";

/** Live hides names by itself, and Settings has none. */
const SAFE_TO_PROJECT = ["live", "settings"];

/** What a teacher sees on every tab. */
export function TeacherShell({ view, refresh }: TabProps<TeacherView>): ReactElement {
  const { name, Page } = useTab(TEACHER_TABS);
  const areNamesHidden = useHidesNames();
  return (
    <>
      <TabBar tabs={TEACHER_TABS} current={name} />
      <ExpiryWarning view={view} />
      <NamesWarning key={name} isOn={areNamesHidden && !SAFE_TO_PROJECT.includes(name)}>
        <Page view={view} refresh={refresh} />
      </NamesWarning>
    </>
  );
}
