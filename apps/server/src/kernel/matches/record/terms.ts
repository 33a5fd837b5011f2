import type { Owner } from "../../api/owner";

/** What a match allows. Each is true unless it is said to be false. Whether it is listed is its `public`. */
export interface Policy {
  readonly abort?: boolean;
  readonly claim?: boolean;
  readonly takeback?: boolean;
  readonly rematch?: boolean;
  /** Whether it waits while its owner is paused. */
  readonly pause?: boolean;
  /** Whether a player can lose by being absent. If not, the match is called off. */
  readonly forfeits?: boolean;
  /** Whether a bot moves as soon as it knows how. If not, it takes a person's time. */
  readonly instantBot?: boolean;
  /** Whether the match's owner keeps it to its members. If not, it is seen as one with no owner is. */
  readonly membersOnly?: boolean;
}

/** Fixed when a match is created, and stored with its first event. Clients are not sent them. */
export interface Terms {
  readonly owner?: Owner | undefined;
  readonly policy?: Policy | undefined;
}

/** The owner whose members alone may see the match, if there is one. */
export function privateOwnerOf({ owner, policy }: Terms): Owner | undefined {
  return policy?.membersOnly === false ? undefined : owner;
}
