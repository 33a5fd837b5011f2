"use client";

import type { DuelList, History, Results } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { GAME_CHOICES } from "@/data/choices";
import { usePlayer, usePlayerError } from "@/data/connection/identity";
import { useFetchedForPlayer } from "@/data/connection/useFetched";
import { Button } from "@/ui/Button";
import { GameSelect } from "@/ui/GameSelect";
import { Notice } from "@/ui/Notice";
import { Page, Section } from "@/ui/Page";
import { Actions } from "@/ui/Panel";
import { DuelCard } from "@/widgets/duel/DuelCard";
import { MatchCard, MatchCards } from "@/widgets/match-card/MatchCard";
import { ResultsTable } from "@/widgets/results/ResultsTable";
import { AccountBar } from "./AccountBar";
import { AcceptTransferDialog, GuestIdentity } from "./Identity";
import styles from "./me.module.css";

const ALL_GAMES = { name: "", title: "All games" };

export function MePage(): ReactElement {
  const player = usePlayer();
  const error = usePlayerError();
  return (
    <Page title="Your matches">
      <AcceptTransferDialog />
      <Notice>{player === undefined && error}</Notice>
      {player !== undefined && <AccountBar player={player} />}
      {player === null && (
        <Section
          title="None yet"
          empty="Play a match, and this browser will remember it, with no sign-up."
        >
          {null}
        </Section>
      )}
      {player && <MatchHistory key={player.id} />}
      {player && player.username === undefined && !player.managed && <GuestIdentity />}
    </Page>
  );
}

function MatchHistory(): ReactElement {
  const [game, setGame] = useState(ALL_GAMES);
  const { body, error } = useFetchedForPlayer<Results>("/api/me/results");
  const results = body?.results;
  return (
    <>
      <Paged title="Your turn" query="only=my-turn" empty="Nobody is waiting for you." />
      <Duels />
      <Paged title="Unfinished" query="only=unfinished" empty="Every match of yours is finished." />
      <Section
        title="Results"
        isLoading={results === undefined}
        error={error}
        empty={results?.length === 0 && "No results yet."}
      >
        <ResultsTable results={results ?? []} />
      </Section>
      <div className={styles.history}>
        <Paged
          title="History"
          query={`only=finished${game.name ? `&game=${game.name}` : ""}`}
          empty="No finished match here."
        />
        <div className={styles.filter}>
          <GameSelect games={[ALL_GAMES, ...GAME_CHOICES]} name={game.name} onChange={setGame} />
        </div>
      </div>
    </>
  );
}

function Duels(): ReactElement {
  const { body, error } = useFetchedForPlayer<DuelList>("/api/me/duels");
  return (
    <Section
      title="Duels"
      isLoading={body === undefined}
      error={error}
      empty={body?.duels.length === 0 && "No duels yet."}
    >
      <MatchCards>
        {body?.duels.map((duel) => (
          <DuelCard key={duel.id} duel={duel} />
        ))}
      </MatchCards>
    </Section>
  );
}

function Paged({
  title,
  query,
  empty,
}: {
  title: string;
  query: string;
  empty: string;
}): ReactElement {
  const [paging, setPaging] = useState<{ query: string; cursors: readonly string[] }>();
  if (paging !== undefined && paging.query !== query) setPaging(undefined);
  const cursors = paging?.cursors ?? [];
  const setCursors = (to: readonly string[]): void => setPaging({ query, cursors: to });
  const { body: page, error } = useFetchedForPlayer<History>(
    `/api/me/matches?${query}${cursors.length > 0 ? `&before=${cursors.at(-1)}` : ""}`,
  );
  const [hasLoaded, setLoaded] = useState(false);
  if (page !== undefined && !hasLoaded) setLoaded(true);
  const next = page?.next;
  return (
    <Section
      title={title}
      isLoading={!hasLoaded}
      error={error}
      empty={page?.matches.length === 0 && cursors.length === 0 && empty}
    >
      <MatchCards>
        {page?.matches.map((match) => (
          <MatchCard key={match.id} match={match} />
        ))}
      </MatchCards>
      {(next !== undefined || cursors.length > 0) && (
        <Actions>
          <Button disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
            Newer
          </Button>
          <Button
            disabled={next === undefined}
            onClick={() => next && setCursors([...cursors, next])}
          >
            Older
          </Button>
        </Actions>
      )}
    </Section>
  );
}
