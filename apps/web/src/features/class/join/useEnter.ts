import type { Ack } from "@lastmove/protocol";
import { useRouter } from "next/navigation";
import { loadPlayer } from "@/data/connection/identity";
import { classLink } from "@/data/links";
import { type Input, type Task, useTask } from "@/ui/useTask";

interface Entering extends Pick<Task, "busy" | "error"> {
  /** Goes to the class that the command gives. */
  enter(command: () => Promise<Ack<{ id: string }>>): void;
}

export function useEnter(...inputs: readonly Input[]): Entering {
  const router = useRouter();
  const { busy, error, run } = useTask(...inputs);
  return {
    busy,
    error,
    enter: (command) =>
      void run(async () => {
        const ack = await command();
        if (ack.ok) await loadPlayer().then(() => router.push(classLink(ack.id)));
        return ack;
      }),
  };
}
