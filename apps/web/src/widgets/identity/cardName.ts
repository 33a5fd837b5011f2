import type { OwnClasses } from "@lastmove/protocol";
import { useEffect } from "react";
import { request } from "@/data/connection/http";
import { Store, useStore } from "@/data/store/store";

/** With its player's id, since a shared device passes to the next pupil without a reload. */
const known = new Store<{ readonly playerId: string; readonly name: string } | undefined>(
  undefined,
);

/** For a class's page, which is the first to hear when the teacher renames its pupil. */
export function noteCardName(playerId: string, name: string): void {
  known.set({ playerId, name });
}

async function load(playerId: string, signal: AbortSignal): Promise<void> {
  const own = await request<OwnClasses>("/api/me/classes");
  const name = own.ok && own.value.classes[0]?.name;
  if (name && !signal.aborted && known.get()?.playerId !== playerId) noteCardName(playerId, name);
}

/** What a card's player is called in their class. Undefined until it has loaded. */
export function useCardName(playerId: string): string | undefined {
  const noted = useStore(known);
  const name = noted?.playerId === playerId ? noted.name : undefined;
  useEffect(() => {
    const effect = new AbortController();
    if (name === undefined) void load(playerId, effect.signal);
    return () => effect.abort();
  }, [playerId, name]);
  return name;
}
