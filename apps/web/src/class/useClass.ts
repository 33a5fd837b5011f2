import type { ClassView } from "@lastmove/protocol";
import { useCallback, useEffect, useRef, useState } from "react";
import { link, listen, socket, whenFresh } from "@/connection/socket";

/** The teacher's wall is kept live by asking. A pupil is told of changes, and asks only in case that is lost. */
const ASK_EVERY_MS = { teacher: 1_000, pupil: 6_000 } as const;

/** The class as this member may see it: undefined at first, and null if they are not in it. */
export function useClass(id: string): {
  view: ClassView | null | undefined;
  refresh(): Promise<void>;
} {
  const [view, setView] = useState<ClassView | null>();
  const asking = useRef({ sent: 0, shown: 0 });
  const refresh = useCallback(async (): Promise<void> => {
    const turn = ++asking.current.sent;
    const ack = await link.send("class:view", { id });
    if (turn < asking.current.shown || !(ack.ok || ack.error.code === "not-found")) return;
    asking.current.shown = turn;
    setView(ack.ok ? ack.view : null);
  }, [id]);

  useEffect(() => {
    const following = new AbortController();
    listen("class:changed", (news) => news.id === id && refresh(), following.signal);
    whenFresh(refresh, following.signal);
    return () => following.abort();
  }, [id, refresh]);

  const every = ASK_EVERY_MS[view?.role ?? "pupil"];
  useEffect(() => {
    let isAsking = false;
    const timer = setInterval(async () => {
      if (isAsking || document.hidden || !socket().connected) return;
      isAsking = true;
      await refresh();
      isAsking = false;
    }, every);
    return () => clearInterval(timer);
  }, [every, refresh]);
  return { view, refresh };
}
