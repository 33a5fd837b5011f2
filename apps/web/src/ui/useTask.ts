import type { Refusal } from "@lastmove/protocol";
import { useState } from "react";

type Finished = { readonly ok: true } | { readonly ok: false; readonly error: Refusal };

export interface Task {
  readonly busy: boolean;
  /** Why the last run was refused. */
  readonly error: string | undefined;
  /** Whether the work succeeded. */
  run(work: () => Promise<Finished>): Promise<boolean>;
  forget(): void;
}

/** The state of something asked of the server from a button. */
export function useTask(): Task {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  return {
    busy: state.busy,
    error: state.error,
    async run(work) {
      setState({ busy: true });
      const finished = await work();
      setState(finished.ok ? { busy: false } : { busy: false, error: finished.error.message });
      return finished.ok;
    },
    forget: () => setState(({ busy }) => ({ busy })),
  };
}
