import { useLayoutEffect } from "react";
import { Persisted } from "@/data/store/persisted";
import { useStore } from "@/data/store/store";

/** Kept by the device, since it is the one on the projector that hides them. */
export const hidesNames = new Persisted<boolean>("hides-names", (stored) => stored === true);

/** Read before anything is painted, and again when another of the browser's windows changes it. */
export function useHidesNames(): boolean {
  useLayoutEffect(() => {
    hidesNames.load();
    addEventListener("storage", hidesNames.load);
    return () => removeEventListener("storage", hidesNames.load);
  }, []);
  return useStore(hidesNames.store);
}
