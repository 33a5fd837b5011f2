/** The server's time less `performance.now`, which a wrong date on the device cannot move. */
let offset = 0;

/** To be called as a class's view arrives: by the time that a tab shows it, its `now` may be old. */
export function noteServerTime(now: number): void {
  offset = now - performance.now();
}

/** The server's time, in milliseconds since 1970. */
export function serverTime(): number {
  return performance.now() + offset;
}
