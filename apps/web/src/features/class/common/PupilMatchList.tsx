import type { PupilMatches, TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { capitalised } from "@/ui/capitalised";
import { indexed } from "@/ui/lists";
import { Section } from "@/ui/Page";
import { Aside } from "@/ui/Panel";
import { type LoadedMatch, MatchLoader } from "@/widgets/match/MatchLoader";
import { MatchView } from "@/widgets/match/MatchView";
import { useShownMatch } from "@/widgets/match/useShownMatch";
import { whenWords } from "./calendar";
import { LinkRow, Rows, Status } from "./LinkRow";
import { BackLink, NotLoaded, type Parent, type Query, ReportPage } from "./ReportPage";
import { useClassRoute } from "./useClassRoute";
import { useQuery } from "./useQuery";

type Outcome = PupilMatches["matches"][number]["outcome"];

const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {
  playing: "Not finished",
  won: "Won",
  drawn: "Drawn",
  lost: "Lost",
  "called-off": "Called off",
};

interface Props {
  readonly view: TeacherView;
  readonly pupil: { readonly number: number; readonly name: string };
  readonly activity: { readonly id: string; readonly title: string };
  readonly isHomework: boolean;
  /** This page's own, to which a replay adds `match`. */
  readonly query: Query;
  readonly parent: Parent;
}

/** One pupil's matches in one activity, or the replay of the one that the address names. */
export function PupilMatchList({
  view,
  pupil,
  activity,
  isHomework,
  query,
  parent,
}: Props): ReactElement {
  const route = useClassRoute<PupilMatches>(view, `pupils/${pupil.number}/${activity.id}`);
  const { match: replayed } = useQuery();
  if (replayed !== undefined) {
    const list = { label: `${pupil.name}'s ${isHomework ? "tries" : "matches"}`, query };
    return (
      <MatchLoader id={replayed}>
        {(loaded) => <Replay loaded={loaded} parent={list} />}
      </MatchLoader>
    );
  }
  if (!route.body) return <NotLoaded route={route} parent={parent} />;

  const { matches } = route.body;
  const tasks = [...new Set(matches.map(({ index }) => index))].sort((one, other) => one - other);
  const rows = (listed: typeof matches, noun: string): ReactElement => (
    <Rows>
      {indexed(listed).map(({ item: { match, at: time, outcome }, at }) => (
        <LinkRow
          key={match}
          query={{ ...query, match }}
          title={`${noun} ${at + 1}`}
          detail={capitalised(whenWords(time, view))}
        >
          <Status tone={outcome === "won" ? "good" : undefined}>{OUTCOME_WORDS[outcome]}</Status>
        </LinkRow>
      ))}
    </Rows>
  );
  return (
    <ReportPage
      title={`${pupil.name}: ${activity.title}`}
      plainTitle="A pupil's matches"
      parent={parent}
      error={route.error}
    >
      <Aside>{matches.length > 0 ? "Choose one to replay it." : "They have not begun."}</Aside>
      {isHomework
        ? tasks.map((task) => (
            <Section key={task} title={`Task ${task + 1}`}>
              {rows(
                matches.filter(({ index }) => index === task),
                "Try",
              )}
            </Section>
          ))
        : rows(matches, "Match")}
    </ReportPage>
  );
}

function Replay({ loaded, parent }: { loaded: LoadedMatch; parent: Parent }): ReactElement {
  return (
    <MatchView
      shown={useShownMatch(loaded)}
      mayExplain
      above={<BackLink {...parent} />}
      whenOver={{ caption: {} }}
    />
  );
}
