import type { TeacherView } from "@lastmove/protocol";
import type { ReactElement, ReactNode } from "react";
import { gamesUnderWay } from "./arena/stage";
import { TimeLeft } from "./arena/TimeLeft";

interface Props {
  readonly view: TeacherView;
  readonly hasEnded: boolean;
}

function titleOf({ view, hasEnded }: Props): ReactNode {
  const { title, activity, question } = view;
  if (question) return "Which move wins?";
  if (activity === null) return <bdi>{title ?? "Your class"}</bdi>;
  if (activity.endsAt === undefined) return `Round ${activity.round}`;
  if (hasEnded) return gamesUnderWay(view) > 0 ? "Arena: the last games" : "The arena is over";
  return (
    <>
      Arena: <TimeLeft endsAt={activity.endsAt} />
    </>
  );
}

/** What the class is doing, and the code for a latecomer while the invitation is out of sight. */
export function Heading(props: Props): ReactElement {
  const { code, activity, question, locked } = props.view;
  return (
    <header>
      <h1>{titleOf(props)}</h1>
      {(activity ?? question) && (
        <p>
          {locked ? (
            "Locked"
          ) : (
            <>
              Code <b translate="no">{`${code.slice(0, 3)} ${code.slice(3)}`}</b>
            </>
          )}
        </p>
      )}
    </header>
  );
}
