import { useEffect } from "react";

/** Names the tab after something that only the browser knows. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Lastmove`;
  }, [title]);
}
