export const LONGEST_SETUP = 16_000;
export const LONGEST_MOVE = 1_000;
export const LONGEST_NAME = 24;
export const LONGEST_ID = 100;
/** A larger message is not read at all: its connection is closed. */
export const LARGEST_MESSAGE_BYTES = 1_000_000;
