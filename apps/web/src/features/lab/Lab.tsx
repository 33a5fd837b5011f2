"use client";

import { placeOfFault } from "@lastmove/engine";
import { type ReactElement, useCallback, useMemo, useState } from "react";
import { readSource, tableEnd } from "@/data/solver/lab-source";
import { Checkbox, Field } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Aside, Panel } from "@/ui/Panel";
import { Stepper } from "@/ui/Stepper";
import { useReadAddress } from "@/ui/useReadAddress";
import { useWriteAddress } from "@/ui/useWriteAddress";
import { SolverProgress } from "@/widgets/status/SolverProgress";
import { Commands } from "./Commands";
import { RuleEditor } from "./editor/RuleEditor";
import { Gallery, Statement } from "./Gallery";
import { Guess } from "./Guess";
import styles from "./lab.module.css";
import { FIRST_PROBLEM, problemWith } from "./problems";
import { Reference } from "./Reference";
import { Results } from "./Results";
import { StartFields } from "./StartFields";
import { StartVerdict } from "./StartVerdict";
import { labLink, readSettings, type Settings, settingsFor, tableSize } from "./settings";
import { positionAt } from "./start";
import { useFindings } from "./useFindings";

export function Lab(): ReactElement {
  const [settings, setSettings] = useState(settingsFor(FIRST_PROBLEM));
  const change = useCallback(
    (changes: Partial<Settings>) => setSettings((now) => ({ ...now, ...changes })),
    [],
  );
  const setWrap = useCallback((wrap: number) => change({ wrap }), [change]);
  useReadAddress((query) => setSettings(readSettings(query)));
  useWriteAddress(labLink(settings));

  const { rule, start, misere } = settings;
  const source = useMemo(() => {
    const read = readSource(rule, misere);
    return read.ok ? read.value : undefined;
  }, [rule, misere]);
  const position = useMemo(() => positionAt(source, start), [source, start]);
  const { last, most } = tableSize(source, settings);
  const findings = useFindings(settings);
  const { fault, advice, table, verdict } = findings;
  // A rule that does not read yet keeps the controls that most rules have.
  const hasTable = source === undefined || source.table !== undefined;
  const problem = findings.rule === undefined ? undefined : problemWith(rule, misere);

  const verdictPanel = (
    <>
      <SolverProgress solving={verdict} doing="Solving the start" />
      {verdict.answer?.ok && <StartVerdict verdict={verdict.answer.value} />}
    </>
  );

  return (
    <Page title="The rule lab">
      <div className={styles.lab}>
        <div className={styles.column}>
          <Panel>
            <RuleEditor
              text={rule}
              fault={fault && findings.rule === rule ? placeOfFault(fault) : undefined}
              onChange={(text) => change({ rule: text })}
            >
              <Gallery onChoose={(chosen) => setSettings(settingsFor(chosen))} />
            </RuleEditor>
            <Notice>{fault?.message}</Notice>
            <StartFields
              start={start}
              position={position}
              advice={advice?.words === fault?.message && !advice?.offer ? undefined : advice}
              onStart={(text) => change({ start: text })}
              onRule={(text) => change({ rule: text })}
            />
            {(hasTable || source?.allowsMisere) && (
              <div className={styles.row}>
                {hasTable && (
                  <Field label="Up to">
                    <Stepper
                      label="Up to"
                      value={BigInt(last)}
                      least={1n}
                      most={BigInt(most)}
                      onChange={(value) => change({ to: Number(value) })}
                    />
                  </Field>
                )}
                {source?.allowsMisere !== false && (
                  <Checkbox
                    label="Misère: the last move loses"
                    checked={misere}
                    onChange={(checked) => change({ misere: checked })}
                  />
                )}
              </div>
            )}
            <Reference />
          </Panel>
        </div>

        <div className={styles.results}>
          {problem && (
            <Panel>
              <p className={styles.problem}>
                <Statement problem={problem} />
              </p>
            </Panel>
          )}
          {!findings.isTableFirst && verdictPanel}
          <SolverProgress solving={table} doing="Working out the table" />
          {table.answer?.ok && (
            <Results result={table.answer.value} width={settings.wrap} onWidth={setWrap} />
          )}
          {findings.isTableFirst && verdictPanel}
        </div>

        <div className={styles.column}>
          {hasTable && (
            <Guess
              guess={settings.guess}
              names={source?.names ?? []}
              experiment={table.answer?.ok ? findings.experiment : undefined}
              onGuess={(guess) => change({ guess })}
            />
          )}
          {source && position && (
            <Panel>
              <Commands line={position.line} last={source.table && tableEnd(source, last)} />
            </Panel>
          )}
          <Aside>The page's address holds all of this, for good: share it.</Aside>
        </div>
      </div>
    </Page>
  );
}
