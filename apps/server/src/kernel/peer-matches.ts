import type { Bus, Topic } from "../platform/bus/bus";
import { Subscriptions } from "../platform/bus/subscriptions";
import type { InBackground } from "../platform/time/jobs";
import type { Matches } from "./matches/matches";
import type { Entry } from "./matches/record/record";
import type { PresenceStore } from "./presence/store";
import type { PresenceTracker } from "./presence/tracker";

/** Its message is the entries of a commit, or word that the match's visitors have changed. */
export function matchTopic(bus: Bus, id: string): Topic<readonly Entry[] | "visitors"> {
  return bus.topic(`match ${id}`);
}

interface PeerMatchesDeps {
  readonly bus: Bus;
  readonly matches: Matches;
  readonly tracker: PresenceTracker;
  readonly store: PresenceStore;
  readonly inBackground: InBackground;
}

/** Follows what other nodes do in a match, for as long as this node has someone in it. */
export class PeerMatches {
  readonly #deps: PeerMatchesDeps;

  constructor(deps: PeerMatchesDeps) {
    const { bus, matches, tracker, inBackground } = deps;
    this.#deps = deps;
    const subscriptions = new Subscriptions((id) =>
      matchTopic(bus, id).subscribe(
        (news) =>
          news === "visitors"
            ? tracker.markChanged([id])
            : inBackground(matches.acceptFromPeer(id, news)),
        // Sending presence also reads the head of the log, which finds what happened while subscribing.
        () => tracker.markChanged([id]),
      ),
    );
    tracker.on("attended", (id) => subscriptions.add(id));
    tracker.on("unattended", (id) => subscriptions.delete(id));
  }

  /** Asks the database about every attended match. */
  async catchUp(): Promise<void> {
    const { matches, tracker, store } = this.#deps;
    await matches.readAll(tracker.attended());
    tracker.markChanged(await store.poll(tracker.attended()));
  }
}
