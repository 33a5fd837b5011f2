"use client";

import type { Seat } from "@lastmove/protocol";
import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { useNewMatch } from "@/data/connection/useNewMatch";
import { classLink } from "@/data/links";
import { ButtonLink } from "@/ui/Button";
import { onDemand } from "@/ui/onDemand";
import { type LoadedMatch, MatchLoader } from "@/widgets/match/MatchLoader";
import { MatchView } from "@/widgets/match/MatchView";
import { useDeclined } from "@/widgets/match/useDeclined";
import { useShownMatch } from "@/widgets/match/useShownMatch";
import { Reconnecting } from "@/widgets/status/ConnectionStatus";
import { PreMatchPanel } from "./PreMatchPanel";
import { ReportButton } from "./ReportButton";
import { rematchAnnouncement, rematchCaption, useRematchRedirect } from "./rematch";

const PostMatchActions = onDemand(
  async () => (await import("./PostMatchActions")).PostMatchActions,
);

const DuelLeg = onDemand(async () => (await import("./DuelLeg")).DuelLeg);

export function MatchPage(): ReactElement {
  return (
    <>
      <Reconnecting />
      <MatchLoader id={usePathname().split("/")[2] ?? ""}>
        {(loaded) => {
          if (loaded.latest.duel) return <DuelLeg {...loaded} />;
          return loaded.latest.class ? (
            <ClassMatchByLink {...loaded} />
          ) : (
            <OrdinaryMatch {...loaded} />
          );
        }}
      </MatchLoader>
    </>
  );
}

/** A match with what comes before and after it: the invitation, the choice of sides, and the rematch. */
function OrdinaryMatch(loaded: LoadedMatch): ReactElement {
  const shown = useShownMatch(loaded);
  const { match, seat, start, task, followed } = shown;
  const next = useNewMatch();
  const again = {
    busy: next.busy,
    // That script has come by the time that the match is over, and a live match has no room for it.
    start: async (own: Seat): Promise<unknown> =>
      next.start((await import("./PostMatchActions")).requestLike(match, own)),
  };
  useRematchRedirect(match);
  const isRematchOff = useDeclined(match.rematch?.offeredBy === seat, match.rematch?.next);
  return (
    <MatchView
      shown={shown}
      mayExplain
      above={
        match.status === "waiting" && (
          <PreMatchPanel
            match={match}
            seat={seat}
            onChange={async () => followed.follower?.refresh()}
          />
        )
      }
      below={<ReportButton match={match} seat={seat} />}
      whenOver={{
        caption: rematchCaption(match, seat, again, task, isRematchOff),
        panel: <PostMatchActions match={match} seat={seat} start={start} next={next} task={task} />,
        spoken: rematchAnnouncement(match, seat, isRematchOff),
        error: next.error,
      }}
    />
  );
}

/** A class's match at its own address. Only the class's page knows whether the teacher allows explanations. */
function ClassMatchByLink(loaded: LoadedMatch): ReactElement {
  const { id = "", assignment, index = 0 } = loaded.latest.class ?? {};
  const task = assignment ? `?tab=homework&assignment=${assignment}&task=${index + 1}` : "";
  const action = (
    <ButtonLink href={classLink(id) + task}>{task ? "To the homework" : "To the class"}</ButtonLink>
  );
  return (
    <MatchView
      shown={useShownMatch(loaded)}
      mayExplain={false}
      whenOver={{ caption: { action } }}
    />
  );
}
