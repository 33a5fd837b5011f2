import { CHAPTERS } from "@lastmove/course";
import type { PupilReport, TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { Section } from "@/ui/Page";
import { Aside } from "@/ui/Panel";
import { Rows } from "../common/LinkRow";
import { PupilMatchList } from "../common/PupilMatchList";
import { NotLoaded, ReportPage } from "../common/ReportPage";
import { useClassRoute } from "../common/useClassRoute";
import { useQuery } from "../common/useQuery";
import { ActivityRow } from "./ActivityRow";
import { PROGRESS, pupilQuery } from "./addresses";
import { Mark } from "./Mark";
import marks from "./mark.module.css";
import styles from "./progress.module.css";
import { WeekChart } from "./WeekChart";

/** One pupil's ideas and activities, or their matches in the activity that the address names. */
export function PupilProgress({
  view,
  number,
}: {
  view: TeacherView;
  number: string;
}): ReactElement {
  const route = useClassRoute<PupilReport>(view, `pupils/${encodeURIComponent(number)}`);
  const { activity: opened } = useQuery();
  const grid = { label: "progress", query: PROGRESS };
  const pupil = route.body;
  if (!pupil) return <NotLoaded route={route} parent={grid} />;

  const { name, ideas, activities } = pupil;
  const query = pupilQuery(pupil.number);
  const activity = activities.find(({ id }) => id === opened);
  if (activity !== undefined)
    return (
      <PupilMatchList
        view={view}
        pupil={pupil}
        activity={activity}
        isHomework={activity.kind === "homework"}
        query={{ ...query, activity: activity.id }}
        parent={{ label: name, query }}
      />
    );

  const met = CHAPTERS.flatMap(({ slug, title }) => {
    const progress = ideas[slug];
    return progress ? [{ title, ...progress }] : [];
  });
  const unmet = CHAPTERS.filter(({ slug }) => ideas[slug] === undefined).map(({ title }) => title);
  return (
    <ReportPage title={name} plainTitle="A pupil's progress" parent={grid} error={route.error}>
      <Section
        title="Ideas"
        lead="Each bar is a week, and shows the share of their chances that they kept."
        empty={met.length === 0 && "They have not had a chance at any idea yet."}
      >
        <ul className={styles.cards}>
          {met.map(({ title, level, trend, kept, chances, weeks }) => (
            <li key={title}>
              <h3>{title}</h3>
              <p className={styles.level}>
                <b className={marks.tinted} data-level={level}>
                  <Mark of={level} />
                </b>{" "}
                <span>{`${kept} of ${chances} kept`}</span> {trend && <Mark of={trend} />}
              </p>
              <WeekChart idea={title} weeks={weeks} />
            </li>
          ))}
        </ul>
        {unmet.length > 0 && <Aside>{`Not met yet: ${unmet.join("; ")}.`}</Aside>}
      </Section>
      <Section title="Activities" empty={activities.length === 0 && "None yet."}>
        <Rows>
          {activities.map((one) => (
            <ActivityRow
              key={one.id}
              calendar={view}
              activity={one}
              query={{ ...query, activity: one.id }}
            />
          ))}
        </Rows>
      </Section>
    </ReportPage>
  );
}
