import { CLAIM_AFTER_MS, type Match, otherSeat } from "@lastmove/protocol";
import { type ReactNode, useMemo } from "react";
import { quality, send } from "@/data/connection/socket";
import type { Followed } from "@/data/connection/useFollowing";
import { useStore } from "@/data/store/store";
import { Button } from "@/ui/Button";
import { Actions } from "@/ui/Panel";
import type { Task } from "@/ui/useTask";
import { awayFor } from "./Players";
import { useDeclined } from "./useDeclined";
import { useNow } from "./useNow";

/** The server counts from its own start of the turn; this covers the difference. */
const CLAIM_MARGIN_MS = 300;

const CLOCK_DECIDES = "They have left. If their time runs out, you win.";

export interface Prompt {
  readonly detail: string;
  readonly action?: ReactNode;
  /** For a screen reader, which should not hear a countdown. */
  readonly spoken: string;
}

/** A claim wins, except in a class, and outside a duel against someone who never saw their turn begin. */
function claimWords(
  match: Match,
  isUnaware: boolean,
): { gone: string; claim: string; button: string } {
  if (match.class)
    return {
      gone: "They have left.",
      claim: "call it off and play the bot",
      button: "Call it off",
    };
  return isUnaware && !match.duel
    ? { gone: "They left before their first turn.", claim: "call it off", button: "Call it off" }
    : { gone: "They have left.", claim: "claim the win", button: "Claim the win" };
}

/** What a player must know or answer during a match: a takeback, or an opponent who has gone. */
export function usePrompt(match: Match, followed: Followed, task: Task): Prompt | undefined {
  const { id, takeback, turn } = match;
  const { seat, presence } = followed;
  const opponent = otherSeat(seat ?? 0);
  const isAway =
    seat !== null &&
    match.status === "playing" &&
    followed.disconnectedAt === undefined &&
    typeof presence?.away[opponent] === "number";
  const now = useNow(isAway ? 500 : undefined);
  const answered = followed.match?.moves.length;
  const turnStart = useMemo(() => ({ answered, at: performance.now() }), [answered]).at;
  const isDeclined = useDeclined(takeback?.seat === seat, answered);
  const connection = useStore(quality);
  if (seat === null) return undefined;
  if (followed.pending && connection !== "good")
    return {
      detail: "Your move is not through yet. Still sending…",
      spoken: "Your move is still being sent.",
    };

  const away = isAway ? awayFor(followed, opponent, now) : undefined;
  if (takeback?.seat === opponent && (away === undefined || turn !== opponent)) {
    const answer = (accept: boolean) => (): void =>
      void task.run(() => send("match:answer-takeback", { id, version: takeback.version, accept }));
    const detail = `May they take back move ${takeback.ply + 1}?`;
    const action = (
      <Actions>
        <Button tone="primary" busy={task.busy} onClick={answer(true)}>
          Allow
        </Button>
        <Button busy={task.busy} onClick={answer(false)}>
          No
        </Button>
      </Actions>
    );
    return { detail, spoken: detail, action };
  }

  if (away !== undefined && turn === opponent) {
    if (match.class && match.clock) return { detail: CLOCK_DECIDES, spoken: CLOCK_DECIDES };
    const { gone, claim, button } = claimWords(match, presence?.unaware === opponent);
    const wait = CLAIM_AFTER_MS + CLAIM_MARGIN_MS - Math.min(away, now - turnStart);
    if (wait > 0)
      return {
        detail: `${gone} You can ${claim} in ${Math.ceil((wait - CLAIM_MARGIN_MS) / 1000) || 1} s.`,
        spoken: gone,
      };
    const action = (
      <Button
        tone="primary"
        busy={task.busy}
        onClick={() => task.run(() => send("match:claim", { id }))}
      >
        {button}
      </Button>
    );
    return { detail: gone, spoken: `${gone} You can ${claim}.`, action };
  }
  if (isDeclined)
    return { detail: "They would rather play on.", spoken: "Your takeback was declined." };
  return (
    takeback && { detail: `You have asked to take back move ${takeback.ply + 1}.`, spoken: "" }
  );
}
