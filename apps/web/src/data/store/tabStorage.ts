/** What outlasts a reload of this tab. If the browser blocks storage, or it is full, nothing does. */

/** Undefined if nothing is stored. */
export function readFromTab(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`lastmove.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes what is stored. */
export function writeToTab(key: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(`lastmove.${key}`);
    else sessionStorage.setItem(`lastmove.${key}`, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}
