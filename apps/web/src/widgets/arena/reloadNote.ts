const KEY = "lastmove.arena-left";

/** A page that is going cannot tell a reload from a departure, so it leaves a note for the tab's next page. */
export function noteLeaving(wasPlaying: boolean): void {
  try {
    if (wasPlaying) sessionStorage.setItem(KEY, location.href);
    else sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked, so the player has to press Resume.
  }
}

/** Whether the player was paused only because this page was reloaded. It is true once. */
export function takeReloadNote(): boolean {
  try {
    const left = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return load?.type === "reload" && load.name === left;
  } catch {
    return false;
  }
}
