import type { Payload } from "@lastmove/protocol";
import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { matchLink } from "@/site/links";
import { type Task, useTask } from "@/ui/useTask";
import { send } from "./socket";

export type MatchRequest = Omit<Payload<"match:create">, "key">;

export interface NewMatch extends Omit<Task, "run"> {
  start(request: MatchRequest): void;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Creates a match and goes to it. */
export function useNewMatch(): NewMatch {
  const router = useRouter();
  const { run, busy, ...task } = useTask();
  const [isLeaving, leave] = useTransition();
  return {
    ...task,
    busy: busy || isLeaving,
    start: (request) =>
      void run(async () => {
        const ack = await send("match:create", { ...request, key: newKey() });
        if (ack.ok) leave(() => router.push(matchLink(ack.match.id)));
        return ack;
      }),
  };
}
