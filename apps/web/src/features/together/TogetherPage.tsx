"use client";

import { ok, type Result, readMatchSetup } from "@lastmove/engine";
import { LONGEST_SETUP } from "@lastmove/protocol";
import { type ReactElement, useEffect, useState } from "react";
import { loadBoards } from "@/boards/loadBoard";
import { usePersisted } from "@/data/store/persisted";
import { LoadFailure, NOT_LOADED, useOnDemand } from "@/ui/onDemand";
import { useReadAddress } from "@/ui/useReadAddress";
import type { LoadedGame } from "@/widgets/match/loadGame";
import styles from "@/widgets/match/match.module.css";
import { ErrorPage } from "@/widgets/site/ErrorPage";
import { gameOf, savedGames, savedNames } from "@/widgets/together/saved";
import { TogetherForm } from "./TogetherForm";
import { TogetherGame } from "./TogetherGame";

/** Refuses what a match would refuse. */
async function loadPlayable(setup: string): Promise<Result<LoadedGame>> {
  const read = readMatchSetup(setup, LONGEST_SETUP);
  if (!read.ok) return read;
  const start = read.value;
  if (start.unplayable) return { ok: false, error: start.unplayable };
  return ok({ start, boards: await loadBoards(start) });
}

/** Keeps up with what the browser's other tabs save. */
function useOtherTabs(): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const { load } of [savedGames, savedNames])
      addEventListener("storage", load, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** The game of the setup that the address names, or else a form to choose one. */
export function TogetherPage(): ReactElement {
  /** Undefined until the address is read, and null if it names none. */
  const [setup, setSetup] = useState<string | null>();
  useReadAddress((query) => {
    setSetup(query.get("setup"));
    scrollTo(0, 0);
  });
  useOtherTabs();
  const games = usePersisted(savedGames);
  const loaded = useOnDemand(loadPlayable, setup ?? undefined);

  if (typeof setup !== "string") return <TogetherForm isExample={setup === undefined} />;
  if (loaded === undefined) return <h1 className={styles.loading}>Setting the board…</h1>;
  if (loaded === NOT_LOADED) return <LoadFailure />;
  if (!loaded.ok)
    return <ErrorPage title="That game cannot be played">{loaded.error.message}</ErrorPage>;
  const game = gameOf(games, loaded.value.start.setup);
  return <TogetherGame key={setup} {...loaded.value} game={game} />;
}
