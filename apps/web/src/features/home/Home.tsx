"use client";

import type { DuelList, History } from "@lastmove/protocol";
import Link from "next/link";
import type { ReactElement } from "react";
import { usePlayer, usePlayerError } from "@/data/connection/identity";
import { useFetchedForPlayer } from "@/data/connection/useFetched";
import { useLobby } from "@/data/connection/useLobby";
import { TOGETHER_LINK } from "@/data/links";
import { Section } from "@/ui/Page";
import { MatchCard, MatchCards } from "@/widgets/match-card/MatchCard";
import { FirstScreen } from "./FirstScreen";
import { FreshCard } from "./FreshCard";
import { GameCard, type Start } from "./GameCard";
import { FIRST_GAME, grouped } from "./groups";
import styles from "./home.module.css";
import { LiveNow, useFeatured } from "./LiveNow";
import { Waiting } from "./Waiting";

const MOST_SHOWN = 9;

export function Home({ starts }: { starts: readonly Start[] }): ReactElement {
  const [player, playerError] = [usePlayer(), usePlayerError()];
  const { lobby, error } = useLobby();
  const history = useFetchedForPlayer<History>("/api/me/matches");
  const duels = useFetchedForPlayer<DuelList>("/api/me/duels").body?.duels;
  const own = history.body?.matches;
  const featured = useFeatured(lobby, own);
  const others = lobby?.live.filter((match) => match !== featured);

  return (
    <div className={styles.home}>
      <FirstScreen
        start={starts.find(({ game }) => game === FIRST_GAME)}
        waiting={<Waiting duels={duels ?? []} matches={own ?? []} />}
        live={<LiveNow match={featured} isLoaded={lobby !== undefined} error={error} />}
      />
      <p>
        Sitting side by side?{" "}
        <Link href={TOGETHER_LINK} prefetch={false}>
          Play on one device
        </Link>
        .
      </p>

      {grouped(starts).map(({ title, lead, members, hasFresh }) => (
        <Section key={title} title={title} lead={lead}>
          <ul className={styles.cards}>
            {hasFresh && <FreshCard />}
            {members.map((start) => (
              <GameCard key={start.game} {...start} />
            ))}
          </ul>
        </Section>
      ))}

      <div data-only="public">
        <Section
          title="Also playing now"
          error={error}
          lead={
            <>
              <Link href="/watch">Watch them all</Link>, or{" "}
              <Link href="/lobby">find an opponent</Link>.
            </>
          }
          empty={others?.length === 0 && "No other match is on just now."}
        >
          <MatchCards>
            {others?.slice(0, MOST_SHOWN).map((match) => (
              <MatchCard key={match.id} match={match} />
            ))}
          </MatchCards>
        </Section>
      </div>

      <Section
        id="yours"
        title="Your matches"
        error={player === undefined ? playerError : history.error}
        empty={!own?.length && "None yet. This browser will remember them, with no sign-up."}
      >
        <MatchCards>
          {own?.slice(0, MOST_SHOWN).map((match) => (
            <MatchCard key={match.id} match={match} />
          ))}
        </MatchCards>
        <p>
          <Link href="/me">All your matches and results</Link>
        </p>
      </Section>
    </div>
  );
}
