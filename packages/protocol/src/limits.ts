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
