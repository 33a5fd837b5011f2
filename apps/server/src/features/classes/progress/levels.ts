import { type IdeaProgress, LEVEL_RULE } from "@lastmove/protocol";

/** A trend is a change of so much in the share kept, between halves that are each long enough to judge. */
const CLEAR_CHANGE = 0.25;

function keptIn(chances: string): number {
  return chances.replaceAll("0", "").length;
}

function shareKept(chances: string): number {
  return keptIn(chances) / chances.length;
}

function levelOf(latest: string): IdeaProgress["level"] {
  if (latest.length < LEVEL_RULE.fewestChances) return "too-little";
  if (shareKept(latest) >= LEVEL_RULE.secure) return "secure";
  return shareKept(latest) < LEVEL_RULE.needsHelp ? "needs-help" : "learning";
}

function trendOf(latest: string): IdeaProgress["trend"] {
  const half = Math.floor(latest.length / 2);
  if (half < LEVEL_RULE.fewestChances) return null;
  const change = shareKept(latest.slice(half)) - shareKept(latest.slice(0, half));
  if (Math.abs(change) < CLEAR_CHANGE) return null;
  return change > 0 ? "up" : "down";
}

/** From a pupil's latest chances at an idea, oldest first: 1 for kept and 0 for missed. */
export function progressOf(latest: string): IdeaProgress {
  return {
    chances: latest.length,
    kept: keptIn(latest),
    level: levelOf(latest),
    trend: trendOf(latest),
  };
}
