import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useRef } from "react";
import { arenaLink } from "@/data/arena-links";
import { link, listen } from "@/data/connection/socket";
import type { FollowedArena } from "@/data/connection/useArena";
import { duelLink } from "@/data/duel-links";
import { noteLeaving, takeReloadNote } from "./reloadNote";

/** The addresses of the duels that this tab has been sent to. It is sent only once, so that Back works. */
const visited = new Set<string>();

/** Takes a player to each duel that the arena gives them, and pauses them when they go anywhere else. */
export function usePairing(id: string, { view, command }: FollowedArena): void {
  const router = useRouter();

  const goTo = useEffectEvent((duel: string) => {
    const address = duelLink(duel);
    if (visited.has(address)) return;
    visited.add(address);
    // One duel replaces another, so that the arena is always one step back.
    if (location.pathname === arenaLink(id)) router.push(address);
    else if (location.pathname !== address) router.replace(address);
  });

  const duel = view?.me?.duel;
  useEffect(() => {
    if (duel !== undefined) goTo(duel);
  }, [duel]);

  const status = view?.arena.status;
  const isPlaying = view?.me?.paused === false && (status === "upcoming" || status === "running");
  const isResuming = useRef(false);
  const pause = useEffectEvent(() => {
    if (isPlaying || isResuming.current) void link.send("arena:pause", { id });
  });
  const onPageHide = useEffectEvent(() => {
    noteLeaving(isPlaying || isResuming.current);
    pause();
  });
  const resume = useEffectEvent(async () => {
    isResuming.current = true;
    await command("arena:join");
    isResuming.current = false;
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const here = location.pathname;
    listen("arena:paired", (news) => news.id === id && goTo(news.duel), signal);
    window.addEventListener("pagehide", () => onPageHide(), { signal });
    if (takeReloadNote()) void resume();
    return () => {
      listening.abort();
      // By now the address is that of the next page. Only the latest duel can still be in play.
      if (![here, arenaLink(id), [...visited].at(-1)].includes(location.pathname)) pause();
    };
  }, [id]);
}
