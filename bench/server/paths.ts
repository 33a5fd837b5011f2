import { fileURLToPath } from "node:url";

/** Everything that asks is bundled into bench/dist/. */
export const fromRoot = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));
