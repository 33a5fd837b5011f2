import { ok } from "@lastmove/engine";
import type { Answer, ClassView } from "@lastmove/protocol";
import { useEffect, useState } from "react";
import { request } from "@/data/connection/http";
import { usePlayer } from "@/data/connection/identity";
import { useServerData } from "@/data/connection/useServerData";

/** A live lesson changes the view with every move, and a report need not keep up with that. */
const LEAST_GAP_MS = 3_000;

export interface ClassRoute<Body> {
  /** Undefined until it has loaded, and null if there is no such thing. */
  readonly body: Body | null | undefined;
  /** Why the latest request failed. It is retried. */
  readonly error: string | undefined;
  refresh(): Promise<unknown>;
}

async function requestOrNull<Body>(address: string): Promise<Answer<Body | null>> {
  const answer = await request<Body>(address);
  return !answer.ok && ["not-found", "invalid"].includes(answer.error.code) ? ok(null) : answer;
}

/** A route under `/api/classes/:id/`, fetched again when the view changes. */
export function useClassRoute<Body>(view: ClassView, path: string): ClassRoute<Body> {
  const player = usePlayer();
  const address = `/api/classes/${view.id}/${path}`;
  const { data, error, isValidating, mutate } = useServerData(
    player ? `${player.id} ${address}` : undefined,
    () => requestOrNull<Body>(address),
    { retryMs: LEAST_GAP_MS },
  );
  const [asked, setAsked] = useState(() => ({ view, at: performance.now() }));

  useEffect(() => {
    if (view === asked.view || isValidating) return;
    const timer = setTimeout(
      () => {
        setAsked({ view, at: performance.now() });
        void mutate();
      },
      asked.at + LEAST_GAP_MS - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [view, asked, isValidating, mutate]);

  return { body: data, error: error?.message, refresh: () => mutate() };
}
