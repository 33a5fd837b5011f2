import { useEffect, useState } from "react";

const DEBOUNCE_MS = 300;

/** The value, once it has stopped changing. Undefined at first. */
export function useDebounced<Value>(value: Value): Value | undefined {
  const [debounced, setDebounced] = useState<Value>();
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return debounced;
}
