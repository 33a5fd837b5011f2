"use client";

import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { ARENAS_LINK } from "@/data/arena-links";
import { type FollowedArena, type TimedView, useArena } from "@/data/connection/useArena";
import { ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Page, Section } from "@/ui/Page";
import { useTitle } from "@/ui/useTitle";
import { usePairing } from "@/widgets/arena/usePairing";
import { DuelCard } from "@/widgets/duel/DuelCard";
import { duelStatus, scoreText } from "@/widgets/duel/words";
import { MatchCard, MatchCards } from "@/widgets/match-card/MatchCard";
import { ErrorPage } from "@/widgets/site/ErrorPage";
import { Reconnecting } from "@/widgets/status/ConnectionStatus";
import { ArenaPanel } from "./ArenaPanel";
import styles from "./arena.module.css";
import { Podium, Standings } from "./Standings";
import { arenaTitle } from "./words";

export function ArenaPage(): ReactElement {
  const id = usePathname().split("/")[2] ?? "";
  return (
    <>
      <Reconnecting />
      <ArenaLoader key={id} id={id} />
    </>
  );
}

function ArenaLoader({ id }: { id: string }): ReactElement {
  const followed = useArena(id);
  const { view, error, command } = followed;
  usePairing(id, followed);
  if (view) return <LoadedArena view={view} command={command} />;
  if (view === null) {
    return (
      <ErrorPage
        title="No such arena"
        action={
          <ButtonLink href={ARENAS_LINK} prefetch={false} tone="primary">
            See the arenas
          </ButtonLink>
        }
      >
        The link may have lost its end on the way.
      </ErrorPage>
    );
  }
  return (
    <>
      <h1 className="visually-hidden">Finding the arena…</h1>
      <Notice>{error}</Notice>
    </>
  );
}

function LoadedArena({
  view,
  command,
}: { view: TimedView } & Pick<FollowedArena, "command">): ReactElement {
  const { arena, me } = view;
  const { status, standings, boards } = arena;
  useTitle(arenaTitle(arena));
  return (
    <Page title={arenaTitle(arena)}>
      {status === "over" && <Podium standings={standings} />}
      <div className={styles.arena}>
        <ArenaPanel view={view} command={command} />
        {status !== "cancelled" && (
          <Section
            title="Standings"
            lead="A win is 2 points, and a draw 1. You never meet the same opponent twice running, so it takes three players to keep going."
            empty={
              standings.length === 0 &&
              (status === "over" ? "Nobody joined." : "Nobody has joined yet.")
            }
          >
            <Standings arena={arena} me={me} />
          </Section>
        )}
        {boards.length > 0 && (
          <Section title="Top boards">
            <MatchCards>
              {boards.map(({ duel, leg }) => {
                if (leg === undefined) return <DuelCard key={duel.id} duel={duel} />;
                const { id, rated, seats } = duel;
                const ratings = [seats[0].rating ?? null, seats[1]?.rating ?? null] as const;
                return (
                  <MatchCard
                    key={id}
                    match={{ ...leg, duel: { id, rated, ratings } }}
                    labels={[undefined, `${duelStatus(duel, null)} · ${scoreText(duel, 0)}`]}
                  />
                );
              })}
            </MatchCards>
          </Section>
        )}
      </div>
    </Page>
  );
}
