"use client";

import { counted, readSetup } from "@lastmove/engine";
import type { LiveMatch } from "@lastmove/protocol";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { Picture } from "@/boards/Picture";
import { positionsAt, stepsFrom } from "@/boards/steps";
import { useFollowing } from "@/data/connection/useFollowing";
import { useLobby } from "@/data/connection/useLobby";
import { duelLink } from "@/data/duel-links";
import { matchLink } from "@/data/links";
import { ButtonLink } from "@/ui/Button";
import { Page, Section } from "@/ui/Page";
import { Aside } from "@/ui/Panel";
import { RatingMark } from "@/widgets/duel/RatingMark";
import { Players } from "@/widgets/match/Players";
import { SeatName } from "@/widgets/match/SeatName";
import { commentary, statusText } from "@/widgets/match/words";
import { MatchCard, MatchCards } from "@/widgets/match-card/MatchCard";
import { PartRules } from "@/widgets/setup/PartRules";
import { Reconnecting } from "@/widgets/status/ConnectionStatus";
import styles from "./lobby.module.css";

/** How long a featured match stays after another is chosen, so that its result can be read. */
const LINGER_MS = 4_000;

export function WatchPage(): ReactElement {
  const { lobby, error } = useLobby();
  const featured = lobby?.featured ?? undefined;
  const [shown, setShown] = useState<string>();
  if (shown === undefined && featured !== undefined) setShown(featured);
  const [hasChanged, setChanged] = useState(false);
  useEffect(() => {
    if (featured === undefined || featured === shown) return;
    const timer = setTimeout(() => {
      setShown(featured);
      setChanged(true);
    }, LINGER_MS);
    return () => clearTimeout(timer);
  }, [featured, shown]);

  return (
    <Page title="Watch">
      <Reconnecting />
      {shown !== undefined && (
        <Featured
          key={shown}
          id={shown}
          isFirst={!hasChanged}
          duel={lobby?.live.find(({ id }) => id === shown)?.duel}
        />
      )}
      <Section
        title="Playing now"
        error={error}
        isLoading={lobby === undefined}
        empty={
          lobby?.live.length === 0 &&
          "Nobody is playing just now. Matches appear here as they begin."
        }
      >
        <MatchCards large>
          {lobby?.live.map((match) => (
            <MatchCard
              key={match.id}
              match={match}
              labels={[
                undefined,
                `${statusText(match, null)}${match.spectators > 0 ? ` · ${match.spectators} watching` : ""}`,
              ]}
            />
          ))}
        </MatchCards>
      </Section>
    </Page>
  );
}

interface FeaturedProps {
  readonly id: string;
  readonly isFirst: boolean;
  readonly duel: LiveMatch["duel"];
}

/** It never says who stands to win, which a player in a rated duel could read. */
function Featured({ id, isFirst, duel }: FeaturedProps): ReactElement {
  // A leg leaves the lobby when it ends, but stays here a little longer.
  const [ratings] = useState(duel?.ratings);
  const followed = useFollowing(id, { asSpectator: true });
  const { match, presence } = followed;
  const setup = match?.setup;
  const start = useMemo(() => (setup === undefined ? undefined : readSetup(setup)), [setup]);
  if (!match || !start?.ok)
    return (
      <div
        className={styles.featured}
        data-loading={(isFirst && match === undefined) || undefined}
      />
    );

  const steps = stepsFrom(start.value, match.moves);
  const { headline, lastMove, ending } = commentary(match, null, steps);
  return (
    <section className={styles.featured} aria-label="Featured match">
      <div className={styles.players}>
        <h2>{start.value.game.title}</h2>
        <Players match={match} followed={followed} />
      </div>
      <div className={styles.stage}>
        <Picture {...positionsAt(start.value, steps, steps.length)} first={match.first ?? 0} />
      </div>
      <div className={styles.about}>
        <p aria-live="polite">
          <b>{headline}.</b> {ending ?? lastMove}
        </p>
        <Aside>{start.value.rule}</Aside>
        <PartRules position={start.value} />
        {match.duel && (
          <p>
            {`${match.duel.rated ? "Rated duel" : "Duel"}, leg ${match.duel.leg + 1} of 2: `}
            <SeatName match={match} seat={0} /> {ratings?.[0] && <RatingMark rating={ratings[0]} />}
            {" v "}
            <SeatName match={match} seat={1} /> {ratings?.[1] && <RatingMark rating={ratings[1]} />}
          </p>
        )}
        <Aside>{counted(presence?.spectators ?? 0, "spectator")}</Aside>
        {match.duel ? (
          <ButtonLink href={duelLink(match.duel.id)}>Open it, and follow both legs</ButtonLink>
        ) : (
          <ButtonLink href={matchLink(id)}>Open it, and step through the moves</ButtonLink>
        )}
      </div>
    </section>
  );
}
