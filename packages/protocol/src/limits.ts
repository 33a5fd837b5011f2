export const LONGEST_SETUP = 16_000;
export const LONGEST_MOVE = 1_000;
export const LONGEST_NAME = 24;
export const LONGEST_ID = 100;
/** A larger message is not read at all: its connection is closed. */
export const LARGEST_MESSAGE_BYTES = 1_000_000;

/** In seconds. */
export const SHORTEST_CLOCK = 10;
export const LONGEST_CLOCK = 3 * 60 * 60;
export const LONGEST_INCREMENT = 180;

/** How long an opponent must be gone, on their turn, before the win may be claimed. */
export const CLAIM_AFTER_MS = 40_000;

export const SHORTEST_USERNAME = 2;
export const SHORTEST_PASSWORD = 8;
export const LONGEST_PASSWORD = 200;
export const MOST_BLOCKS = 500;

/** How long things are kept, in days. The privacy page states these. */
export const DAYS_KEPT = {
  /** A guest with no match, progress or class, from their last visit. */
  idleGuest: 180,
  /** A class, from its teacher's last visit. */
  idleClass: 365,
  /** A report that no moderator has dealt with. */
  report: 90,
  moderatorAction: 365,
} as const;

/** How long a wrong password counts against the place that it came from. */
export const WRONG_GUESS_MINUTES = 15;
