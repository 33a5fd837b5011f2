import type { Match, Seat } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { onDemand } from "@/ui/onDemand";
import styles from "@/widgets/match/match.module.css";

const ReportDialog = onDemand(
  async () => (await import("@/widgets/match/report/ReportDialog")).ReportDialog,
);

/** Shown if the match has a person in it other than the viewer. */
export function ReportButton({ match, seat }: { match: Match; seat: Seat | null }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const others = ([0, 1] as const).filter(
    (one) => one !== seat && match.seats[one] && !match.seats[one].bot,
  );
  return (
    <>
      {others.length > 0 && (
        <button type="button" className={styles.report} data-corner onClick={() => setOpen(true)}>
          Report or block
        </button>
      )}
      {isOpen && <ReportDialog match={match} seats={others} onClose={() => setOpen(false)} />}
    </>
  );
}
