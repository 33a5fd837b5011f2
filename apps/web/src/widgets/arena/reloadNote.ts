import { readFromTab, writeToTab } from "@/data/store/tabStorage";

const KEY = "arena-left";

/** A page that is going cannot tell a reload from a departure, so it leaves a note for the tab's next page. */
export function noteLeaving(wasPlaying: boolean): void {
  writeToTab(KEY, wasPlaying ? location.href : undefined);
}

/** Whether the player was paused only because this page was reloaded. It is true once. */
export function takeReloadNote(): boolean {
  const left = readFromTab(KEY);
  writeToTab(KEY, undefined);
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload" && load.name === left;
}
