import { useEffect, useState } from "react";
import { request } from "@/connection/http";

const REFRESH_MS = 4_000;

/** What the server gives at a path, kept fresh while the page is in view. */
export function useFetched<Body>(path: string | undefined): Body | undefined {
  const [fetched, setFetched] = useState<{ path: string; body: Body }>();
  useEffect(() => {
    if (path === undefined) return;
    let isWanted = true;
    const refresh = async (): Promise<void> => {
      const answer = await request<Body>(path);
      if (answer.ok && isWanted) setFetched({ path, body: answer.value });
    };
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [path]);
  return fetched?.path === path ? fetched?.body : undefined;
}
