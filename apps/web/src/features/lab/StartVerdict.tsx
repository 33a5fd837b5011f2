import { type Outcome, readSetup, unwrap } from "@lastmove/engine";
import type { Verdict } from "@lastmove/engine/solver";
import { memo, type ReactElement } from "react";
import { Aside, Panel } from "@/ui/Panel";
import { bestMoveWords, Explanation } from "@/widgets/reasons/Explanation";
import styles from "./lab.module.css";

const LONGEST_START_SHOWN = 80;
const FATES: Readonly<Record<Outcome, string>> = { win: "wins", loss: "loses", draw: "draws" };

function headingOf({ outcome, margin }: Verdict): string {
  if (outcome === "unknown") return "Who wins is unknown";
  const lead = margin === undefined || outcome === "draw" ? "" : ` by ${margin.replace("-", "")}`;
  return `The first player ${FATES[outcome]}${lead}`;
}

export const StartVerdict = memo(function StartVerdict({
  verdict,
}: {
  verdict: Verdict;
}): ReactElement {
  const position = unwrap(readSetup(verdict.setup));
  const { position: start, misere } = position.line;
  const best = bestMoveWords(position, verdict);
  const { conjecture } = verdict;
  return (
    <Panel>
      <div role="status" className={styles.problem}>
        <h2 className={styles.verdict}>{headingOf(verdict)}</h2>
        <Aside>
          {`From ${start.length > LONGEST_START_SHOWN ? "your start" : start}${misere ? ", under misère" : ""}, with best play.`}
        </Aside>
      </div>
      {best !== undefined && (
        <p>
          <strong>Best move:</strong> {best}.
        </p>
      )}
      {conjecture && (
        <p className={styles.conjecture}>
          <strong>Conjecture, not proved:</strong> the first player {FATES[conjecture.outcome]}.
        </p>
      )}
      {verdict.outcome === "unknown" ? (
        <p>{verdict.explanation}</p>
      ) : (
        <Explanation position={position} verdict={verdict} />
      )}
    </Panel>
  );
});
