import { useState } from "react";
import { useReadAddress } from "@/ui/useReadAddress";

/** The address's query, which says what is open within a tab. */
export function useQuery(): Readonly<Partial<Record<string, string>>> {
  const [query, setQuery] = useState(() => new URLSearchParams(location.search));
  useReadAddress(setQuery);
  return Object.fromEntries(query);
}
