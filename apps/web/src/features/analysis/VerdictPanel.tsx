import type { Outcome, Position } from "@lastmove/engine";
import { HEADLINES, reasonInWords } from "@lastmove/engine/reasons";
import type { Verdict } from "@lastmove/engine/solver";
import type { ReactElement } from "react";
import { VIEWS, type View } from "@/data/analysis-address";
import { Button } from "@/ui/Button";
import { Aside, Panel } from "@/ui/Panel";
import { Toggles } from "@/ui/Toggles";
import { bestMoveWords, Explanation } from "@/widgets/reasons/Explanation";
import { SolverProgress } from "@/widgets/status/SolverProgress";
import styles from "./analysis.module.css";
import type { Verdicts } from "./useVerdicts";

const LABELS: Readonly<Record<View, string>> = {
  verdict: "Verdict",
  why: "Why",
  value: "Value",
  marks: "Mark moves",
};

/** A lost position has a best move only where the rule scores. */
const AIMS: Readonly<Record<Outcome, string>> = {
  win: "To win",
  draw: "To draw",
  loss: "To lose by the least",
};

interface Props {
  readonly position: Position;
  readonly verdicts: Verdicts;
  readonly views: readonly View[];
  onViews(views: readonly View[]): void;
}

export function VerdictPanel({ position, verdicts, views, onViews }: Props): ReactElement {
  const { verdict, outline, moves } = verdicts;
  const best = verdict && bestMoveWords(position, verdict);
  return (
    <Panel>
      <Toggles
        label="Show"
        options={VIEWS.map((value) => ({ value, label: LABELS[value] }))}
        chosen={views}
        onChange={onViews}
      />
      {views.length === 0 && <Aside>All is hidden. Who do you think wins, and how?</Aside>}
      <SolverProgress solving={outline} doing="Searching" />
      {views.includes("verdict") && (
        <h2 className={styles.verdict} data-outcome={verdict?.outcome} aria-live="polite">
          {verdict ? HEADLINES[verdict.outcome] : "Who wins?"}
        </h2>
      )}
      {views.includes("verdict") && verdict?.conjecture && (
        <p className={styles.conjecture}>
          <b>Not proved.</b> {conjectureWords(verdict)}
        </p>
      )}
      {views.includes("value") && verdict && <Value position={position} verdicts={verdicts} />}
      <SolverProgress solving={moves} doing="Trying every move" />
      {views.includes("marks") && moves.answer?.complete === false && (
        <Aside>Moves without a mark are not known.</Aside>
      )}
      {views.includes("why") && verdict && (
        <>
          <Explanation position={position} verdict={verdict} />
          {best && verdict.outcome !== "unknown" && (
            <p className={styles.advice}>
              {AIMS[verdict.outcome]}, {best}.
            </p>
          )}
        </>
      )}
    </Panel>
  );
}

/** They follow the reasons, at the end of the explanation. */
function conjectureWords({ explanation, reasons }: Verdict): string | undefined {
  return explanation
    .split(reasons.map(reasonInWords).at(-1) ?? HEADLINES.unknown)
    .at(-1)
    ?.trim();
}

function Value({
  position,
  verdicts: { verdict, grundy, value, findValue },
}: Pick<Props, "position" | "verdicts">): ReactElement | null {
  if (verdict?.margin !== undefined)
    return (
      <Aside>
        Margin under best play: <b>{verdict.margin}</b>
      </Aside>
    );
  if (position.game.partisan)
    return <Aside>The players have different moves, so there is no Grundy value.</Aside>;
  if (grundy !== undefined)
    return (
      <Aside>
        Grundy value: <b>{grundy}</b>
      </Aside>
    );
  const { allowsMisere, decidedBy = "the score" } = position.game;
  if (!allowsMisere)
    return <Aside>This game is decided by {decidedBy}, so there is no Grundy value.</Aside>;
  if (position.line.misere)
    return (
      <Aside>Misère play has no Grundy value. Any values below are those of normal play.</Aside>
    );
  if (verdict?.outcome === "unknown") return null;
  if (value.state === "done") return <Aside>The Grundy value is out of reach.</Aside>;
  return value.state === "idle" ? (
    <Button onClick={findValue}>Work out the Grundy value</Button>
  ) : (
    <SolverProgress solving={value} doing="Finding the value" />
  );
}
