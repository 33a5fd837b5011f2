import { useState } from "react";
import { useReadAddress } from "@/ui/useReadAddress";

/** The tab that the address names, or else the first. */
export function useTab<Tab extends { readonly name: string }>(tabs: readonly [Tab, ...Tab[]]): Tab {
  // A class is drawn only in a browser. Starting from the address saves loading the first tab in vain.
  const [name, setName] = useState(() => new URLSearchParams(location.search).get("tab"));
  useReadAddress((query) => setName(query.get("tab")));
  return tabs.find((tab) => tab.name === name) ?? tabs[0];
}
