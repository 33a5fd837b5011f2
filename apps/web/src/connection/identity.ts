import type { Answer, Guest, Me, Player } from "@lastmove/protocol";
import { useEffect } from "react";
import { request } from "./http";
import { Store, useStore } from "./store";

const RETRY_MS = 3_000;

/** Undefined until the server has said, and null for a visitor who has not needed an identity. */
const player = new Store<Player | null | undefined>(undefined);
let loading: Promise<unknown> | undefined;
let identifying: Promise<Answer<Me>> | undefined;

function remember(me: Answer<Me>): Answer<Me> {
  if (me.ok) player.set(me.value.player);
  return me;
}

async function findOrCreate(): Promise<Answer<Me>> {
  await loading;
  // Asked afresh, because another tab may have become a guest meanwhile.
  const me = await request<Me>("/api/me");
  return remember(
    me.ok && me.value.player === null ? await request<Guest>("/api/guests", "POST") : me,
  );
}

/** Makes the visitor a guest, unless they are one. The token lives in an HttpOnly cookie. */
export function identify(): Promise<Answer<Me>> {
  identifying ??= findOrCreate().finally(() => {
    identifying = undefined;
  });
  return identifying;
}

export async function rename(name: string): Promise<Answer<Me>> {
  const me = await identify();
  return me.ok ? remember(await request<Me>("/api/me", "PATCH", { name })) : me;
}

/** Asks the server who this is, until it says. */
export async function loadPlayer(): Promise<void> {
  if (!remember(await request<Me>("/api/me")).ok) setTimeout(loadPlayer, RETRY_MS);
}

export function usePlayer(): Player | null | undefined {
  useEffect(() => {
    loading ??= loadPlayer();
  }, []);
  return useStore(player);
}

export async function acceptTransfer(code: string): Promise<Answer<Me>> {
  return remember(await request<Guest>("/api/transfers", "POST", { code }));
}

export async function deleteIdentity(): Promise<Answer<Me>> {
  return remember(await request<Me>("/api/me", "DELETE"));
}
