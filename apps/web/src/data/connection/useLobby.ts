import { ok } from "@lastmove/engine";
import { type Answer, applyLobbyChanges, type Lobby, type LobbyChanges } from "@lastmove/protocol";
import { useEffect, useState } from "react";
import { isSchool } from "../school";
import { link, listen, onConnectOrWake, send } from "./socket";
import { useServerData } from "./useServerData";

const RETRY_MS = 3_000;

/** Until this is answered, changes may still arrive for the last page's copy of the lobby. */
let unsubscribed: Promise<unknown> = Promise.resolve();

/** The lobby, kept up by the changes that the server pushes. Each new connection must subscribe again. */
export function useLobby(): { lobby: Lobby | undefined; error: string | undefined } {
  const [lobby, setLobby] = useState<Lobby>();

  async function subscribe(): Promise<Answer<true>> {
    await unsubscribed;
    // A change can be handled before the acknowledgement that it follows.
    const early: LobbyChanges[] = [];
    const waiting = new AbortController();
    listen("lobby:changes", (changes) => early.push(changes), waiting.signal);
    const ack = await send("lobby:watch", { on: true, changes: true });
    waiting.abort();
    if (!ack.ok) return ack;
    setLobby(early.reduce(applyLobbyChanges, ack.lobby));
    return ok(true);
  }

  const { error, mutate } = useServerData("lobby", subscribe, {
    retryMs: RETRY_MS,
    revalidateOnMount: false,
  });

  useEffect(() => {
    if (isSchool()) return;
    const listening = new AbortController();
    listen(
      "lobby:changes",
      (changes) => setLobby((known) => known && applyLobbyChanges(known, changes)),
      listening.signal,
    );
    onConnectOrWake(() => mutate(), listening.signal);
    return () => {
      listening.abort();
      // Behind this page's own subscription, which may still be waiting to be sent.
      unsubscribed = unsubscribed.then(() =>
        link.send("lobby:watch", { on: false, changes: true }),
      );
    };
  }, [mutate]);

  return { lobby, error: error?.message };
}
