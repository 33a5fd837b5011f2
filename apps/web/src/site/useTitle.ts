import { useEffect } from "react";

/** Names the tab after something that only the browser knows. */
export function useTitle(title: string): void {
  useEffect(() => {
    const wanted = `${title} · Lastmove`.replace(/\s+/g, " ");
    const { pathname } = location;
    const insist = (): void => {
      if (location.pathname === pathname && document.title !== wanted) document.title = wanted;
    };
    // Next.js may write the shell's own title after this has run.
    const changes = new MutationObserver(insist);
    changes.observe(document.head, { childList: true, subtree: true, characterData: true });
    insist();
    return () => changes.disconnect();
  }, [title]);
}
