import type { Duel, Seat } from "@lastmove/protocol";
import type { ReactElement } from "react";
import type { FollowedDuel } from "@/data/connection/useDuel";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import match from "@/widgets/match/match.module.css";
import { SEATS } from "./Strip";

/** `resign` is the id of a leg, so that the question goes when that leg ends. */
export type DuelDialog = "leave" | "report" | { readonly resign: string };

export function stillApplies(dialog: DuelDialog, { status, legs, legWinners }: Duel): boolean {
  if (dialog === "report") return true;
  return status !== "over" && (dialog === "leave" || dialog.resign === legs[legWinners.length]);
}

interface Opens {
  onOpen(dialog: DuelDialog): void;
}

export function LeaveButton({ onOpen }: Opens): ReactElement {
  return (
    <Button tone="quiet" onClick={() => onOpen("leave")}>
      <Icon name="close" />
      Leave duel
    </Button>
  );
}

/** The people other than the viewer. A report names a match, so there is nobody to report before the first leg. */
export function reportable({ duel, seat }: FollowedDuel): Seat[] {
  return SEATS.filter((one) => duel.legs.length > 0 && one !== seat && !duel.seats[one]?.bot);
}

export function ReportButton({
  followed,
  onOpen,
}: Opens & { followed: FollowedDuel }): ReactElement | null {
  return reportable(followed).length === 0 ? null : (
    <button type="button" className={match.report} data-corner onClick={() => onOpen("report")}>
      Report or block
    </button>
  );
}
