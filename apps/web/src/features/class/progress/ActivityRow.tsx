import { type ActivityKind, type ActivityResult, isLate } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { type Calendar, dateWords, isPast } from "../common/calendar";
import { LinkRow, Status } from "../common/LinkRow";
import type { Query } from "../common/ReportPage";

const KIND_WORDS: Readonly<Record<ActivityKind, string>> = {
  bot: "Against the bot",
  pairs: "In pairs",
  arena: "Arena",
  question: "Question",
  homework: "Homework",
};

interface Props {
  readonly calendar: Calendar;
  readonly activity: ActivityResult;
  /** Where its matches are listed. */
  readonly query: Query;
}

export function ActivityRow({ calendar, activity, query }: Props): ReactElement {
  const { kind, title, at, winning, kept } = activity;
  const hasMatches = kind !== "question";
  const chances = hasMatches && winning > 0 ? ` ${kept} of ${winning} wins kept.` : "";
  return (
    <LinkRow
      query={hasMatches ? query : undefined}
      title={title}
      detail={`${KIND_WORDS[kind]}, ${dateWords(at, calendar)}.${chances}`}
    >
      {statusOf(activity, calendar)}
    </LinkRow>
  );
}

function statusOf(
  { kind, played, won, homework }: ActivityResult,
  calendar: Calendar,
): ReactElement {
  if (homework !== undefined) {
    const { due, doneAt } = homework;
    if (doneAt === null)
      return <Status tone={isPast(due, calendar) ? "bad" : undefined}>Not done</Status>;
    return isLate(doneAt, due) ? <Status>Done late</Status> : <Status tone="good">Done</Status>;
  }
  if (kind !== "question")
    return <Status>{played === 0 ? "None finished" : `Won ${won} of ${played}`}</Status>;
  if (played === 0) return <Status>No answer</Status>;
  return won > 0 ? <Status tone="good">Right</Status> : <Status>Wrong</Status>;
}
