import { type ClassProgress, LEVEL_RULE, type TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { DownloadLink } from "@/ui/Button";
import { Section } from "@/ui/Page";
import { Aside } from "@/ui/Panel";
import { byName } from "../common/byName";
import { NotLoaded, ReportPage } from "../common/ReportPage";
import { useClassRoute } from "../common/useClassRoute";
import { useQuery } from "../common/useQuery";
import { PROGRESS } from "./addresses";
import { HelpSummary } from "./HelpSummary";
import { ProgressGrid } from "./ProgressGrid";
import { PupilProgress } from "./PupilProgress";
import styles from "./progress.module.css";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** A teacher's Progress tab: the whole class, or the pupil whom the address names. */
export function ProgressTab({ view }: { view: TeacherView }): ReactElement {
  const { pupil } = useQuery();
  return pupil === undefined ? (
    <WholeClass view={view} />
  ) : (
    <PupilProgress key={pupil} view={view} number={pupil} />
  );
}

function WholeClass({ view }: { view: TeacherView }): ReactElement {
  const route = useClassRoute<ClassProgress>(view, "progress");
  if (!route.body)
    return <NotLoaded route={route} parent={{ label: "progress", query: PROGRESS }} />;
  const pupils = route.body.pupils.toSorted(byName);
  const { latestChances, fewestChances, secure, needsHelp } = LEVEL_RULE;
  const files = `/api/classes/${view.id}`;
  return (
    <ReportPage title="Progress" error={route.error}>
      <HelpSummary pupils={pupils} />
      <Section
        title="Pupils and ideas"
        lead="Each square shows the chances that a pupil kept, out of those that they had."
        empty={pupils.length === 0 && "Pupils appear here as they join."}
      >
        <details className={styles.rule}>
          <summary>How it is judged</summary>
          <p>
            A chance is a turn with a winning move, a choice of who starts, or a question to the
            room. It is kept if the pupil finds what wins.
          </p>
          <p>
            {`Only a pupil's latest ${latestChances} chances at an idea count, so the level follows them as they learn. Keeping ${percent(secure)} or more is secure, and under ${percent(needsHelp)} needs help. With fewer than ${fewestChances} chances there is too little to tell.`}
          </p>
          <p>
            An arrow shows where the newer half of those chances clearly differs from the older.
          </p>
        </details>
        <ProgressGrid pupils={pupils} />
      </Section>
      <Section title="Download" lead="Every pupil's results, by date and activity.">
        <div>
          <DownloadLink href={`${files}/progress.csv?for=spreadsheet`} download>
            Download for a spreadsheet
          </DownloadLink>
        </div>
        <Aside>
          For a program to read, there is the same as{" "}
          <a href={`${files}/progress.csv`} download>
            plain CSV
          </a>
          , and each pupil's{" "}
          <a href={`${files}/results.csv`} download>
            totals as CSV
          </a>
          .
        </Aside>
      </Section>
    </ReportPage>
  );
}
