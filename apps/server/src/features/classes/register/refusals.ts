import { fail } from "@lastmove/engine";

export const REMOVED_FROM_CLASS = fail("forbidden", "The teacher has removed you from this class.");

export const ONE_CLASS_A_CARD = fail(
  "forbidden",
  "You are signed in with a card, which is for its own class. Sign out first.",
);
