import type { ClassView, PupilView, TeacherView } from "@lastmove/protocol";
import type { FunctionComponent, ReactElement } from "react";
import { onDemand } from "@/ui/onDemand";
import { PupilPage } from "./live/PupilPage";

export interface TabProps<View extends ClassView> {
  readonly view: View;
  refresh(): Promise<unknown>;
}

export interface Tab<View extends ClassView> {
  /** As in `?tab=`. The first tab is shown when the address names none. */
  readonly name: string;
  readonly label: string;
  readonly Page: FunctionComponent<TabProps<View>>;
}

function tab<View extends ClassView>(label: string, Page: Tab<View>["Page"]): Tab<View> {
  return { name: label.toLowerCase(), label, Page };
}

type Tabs<View extends ClassView> = readonly [Tab<View>, ...Tab<View>[]];

function PupilRound(props: TabProps<PupilView>): ReactElement {
  return <PupilPage key={props.view.activity?.round} {...props} />;
}

// biome-ignore format: one line for each tab
export const TEACHER_TABS: Tabs<TeacherView> = [
  tab("Live", onDemand(async () => (await import("./live/TeacherPage")).TeacherPage)),
  tab("Pupils", onDemand(async () => (await import("./register/PupilsTab")).PupilsTab)),
  tab("Homework", onDemand(async () => (await import("./homework/TeacherHomework")).TeacherHomework)),
  tab("Progress", onDemand(async () => (await import("./progress/ProgressTab")).ProgressTab)),
  tab("Settings", onDemand(async () => (await import("./settings/SettingsTab")).SettingsTab)),
];

// biome-ignore format: one line for each tab
export const PUPIL_TABS: Tabs<PupilView> = [
  tab("Live", PupilRound),
  tab("Homework", onDemand(async () => (await import("./homework/PupilHomework")).PupilHomework)),
];
