import { figure } from "@lastmove/engine";
import { memo, type ReactElement, useState } from "react";
import type { LabResult } from "@/data/solver/experiment";
import { Button } from "@/ui/Button";
import { copyText } from "@/ui/clipboard";
import { Field } from "@/ui/Field";
import { Actions, Aside, Panel } from "@/ui/Panel";
import { Stepper } from "@/ui/Stepper";
import { MOST_CELLS, PairGrid, Plot, WrappedTable } from "./Charts";
import { asArray, asCsv } from "./entries";
import styles from "./lab.module.css";
import { WIDEST_TABLE } from "./settings";

const WIDEST_DEFAULT = 40;
const MOST_PAIRS_NAMED = 12;
const MOST_LOSING_SHOWN = 1_000;

function inWords(result: LabResult): string {
  if ("values" in result) return result.explanation;
  const losing = result.grid.flatMap((row, a) =>
    row.flatMap((value, b) => (value === 0 && a * b > 0 ? [`(${a},${b})`] : [])),
  );
  return `Away from the axes, ${losing.length === 0 ? "no pair loses" : `the losing pairs begin ${losing.slice(0, MOST_PAIRS_NAMED).join(", ")}`}.`;
}

function LosingPositions({ result: { counts, losing } }: { result: LabResult }): ReactElement {
  return (
    <details className={styles.reference}>
      <summary>
        {counts.losing > MOST_LOSING_SHOWN
          ? `The first ${figure(MOST_LOSING_SHOWN)} losing positions`
          : "Every losing position"}
      </summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section className={styles.losing} tabIndex={0} aria-label="Losing positions" translate="no">
        {losing.split("\n", MOST_LOSING_SHOWN).join(", ")}
      </section>
    </details>
  );
}

interface Props {
  readonly result: LabResult;
  /** Left out, the table is wrapped at its period. */
  readonly width: number | undefined;
  onWidth(width: number): void;
}

export const Results = memo(function Results({ result, width, onWidth }: Props): ReactElement {
  const [copied, setCopied] = useState<{ result: LabResult; form: string }>();
  const [wantedFrom, setFrom] = useState(0);
  const table = "values" in result ? result : undefined;
  const period = table && "period" in table.pattern ? table.pattern.period : 0;
  const shownWidth =
    width ?? (period > 0 && period <= WIDEST_DEFAULT ? period * Math.ceil(6 / period) : 12);
  const last = ("values" in result ? result.values : result.grid).length - 1;
  const from = Math.min(wantedFrom, last);

  const copier = (form: string, write: (result: LabResult) => string): ReactElement => (
    <Button
      aria-live="polite"
      onClick={async () => (await copyText(write(result))) && setCopied({ result, form })}
    >
      {copied?.result === result && copied.form === form ? "Copied" : `Copy ${form}`}
    </Button>
  );

  return (
    <>
      <Panel>
        <h2 className={styles.proofStatus} data-proved={table?.pattern.proved || undefined}>
          {table?.pattern.proved ? "Proved" : `Observed up to ${figure(last)}`}
        </h2>
        <p role="status">{inWords(result)}</p>
        <p>{result.summary}</p>
        {result.counts.losing > 0 && <LosingPositions result={result} />}
      </Panel>
      <Panel>
        {"grid" in result && <PairGrid table={result} />}
        {table && (
          <>
            <div className={styles.row}>
              <Field label="Wrap at">
                <Stepper
                  label="Wrap at"
                  value={BigInt(shownWidth)}
                  least={1n}
                  most={BigInt(WIDEST_TABLE)}
                  onChange={(value) => onWidth(Number(value))}
                />
              </Field>
              {last > MOST_CELLS && (
                <Field label="Show from">
                  <Stepper
                    label="Show from"
                    value={BigInt(from)}
                    least={0n}
                    most={BigInt(last)}
                    onChange={(value) => setFrom(Number(value))}
                  />
                </Field>
              )}
            </div>
            <WrappedTable table={table} from={from} width={shownWidth} />
            {table.of === "values" && <Plot values={table.values} />}
          </>
        )}
        {result.of === "outcomes" && (
          <Aside>
            {`The player to move wins at W${result.counts.drawn > 0 ? ", draws at D" : ""} and loses at L.`}
          </Aside>
        )}
        <Actions>
          {result.counts.losing > 0 &&
            copier("the losing positions", ({ losing }) => `${losing}\n`)}
          {copier("as CSV", asCsv)}
          {copier("as an array", asArray)}
        </Actions>
      </Panel>
    </>
  );
});
