import { ok } from "@lastmove/engine";
import type { Answer, ClassView } from "@lastmove/protocol";
import { useEffect, useState } from "react";
import { usePlayer, usePlayerError } from "@/data/connection/identity";
import { listen, onConnectOrWake, RESEND_MS, sendOnce } from "@/data/connection/socket";
import { useServerData } from "@/data/connection/useServerData";
import { noteCardName } from "@/widgets/identity/cardName";
import { noteServerTime } from "./common/serverTime";

/** All that is seen by someone who is not in the class, or whose place in it is held by their other sign-in. */
type NoView = { readonly role: "stranger" | "elsewhere" };

const STRANGER: NoView = { role: "stranger" };

interface FollowedClass {
  /** Undefined until it has loaded. */
  readonly view: ClassView | NoView | undefined;
  /** Why the latest request failed. */
  readonly error: string | undefined;
  refresh(): Promise<unknown>;
}

/** Not `send`, which may create a guest: that changes the key, and so would ask again without end. */
async function requestView(id: string): Promise<Answer<ClassView | NoView>> {
  const ack = await sendOnce("class:view", { id });
  if (ack.ok) {
    noteServerTime(ack.view.now);
    return ok(ack.view);
  }
  if (ack.error.code === "seat-taken") return ok({ role: "elsewhere" });
  return ack.error.code === "not-found" ? ok(STRANGER) : ack;
}

/** The class as this player may see it, requested again whenever the server says that it has changed. */
export function useClass(id: string): FollowedClass {
  const [player, playerError] = [usePlayer(), usePlayerError()];
  const { data, error, isValidating, mutate } = useServerData(
    player ? `${player.id} class ${id}` : undefined,
    () => requestView(id),
    { retryMs: RESEND_MS },
  );
  const [isStale, setStale] = useState(false);

  useEffect(() => {
    if (player?.managed && data?.role === "pupil") noteCardName(player.id, data.name);
  }, [player, data]);

  useEffect(() => {
    const listening = new AbortController();
    listen("class:changed", (change) => change.id === id && setStale(true), listening.signal);
    onConnectOrWake(() => setStale(true), listening.signal);
    return () => listening.abort();
  }, [id]);

  // SWR discards a response once a newer request has started. On a link slower than the changes come,
  // every response would be discarded, so the next request waits for the current one.
  useEffect(() => {
    if (!isStale || isValidating) return;
    setStale(false);
    void mutate();
  }, [isStale, isValidating, mutate]);

  return {
    view: player === null ? STRANGER : data,
    error: player === undefined ? playerError : error?.message,
    refresh: () => mutate(),
  };
}
