import type { MatchList, MatchSummary } from "@lastmove/protocol";
import { useEffect, useState } from "react";
import { request } from "@/connection/http";

const REFRESH_MS = 4_000;

/** A list of matches, kept fresh while the page is in view. */
export function useMatchList<Entry extends MatchSummary>(
  path: string | undefined,
): readonly Entry[] | undefined {
  const [matches, setMatches] = useState<readonly Entry[]>();
  useEffect(() => {
    if (path === undefined) return;
    const refresh = async (): Promise<void> => {
      const list = document.hidden ? undefined : await request<MatchList<Entry>>(path);
      if (list?.ok) setMatches(list.value.matches);
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [path]);
  return matches;
}
