"use client";

import type { MatchSummary, OwnMatch } from "@lastmove/protocol";
import Link from "next/link";
import type { ReactElement } from "react";
import { usePlayer } from "@/connection/identity";
import { GameCard, type Start } from "./GameCard";
import styles from "./home.module.css";
import { MatchCard } from "./MatchCard";
import { useMatchList } from "./useMatchList";

export function Home({ starts }: { starts: readonly Start[] }): ReactElement {
  const live = useMatchList<MatchSummary>("/api/matches");
  const own = useMatchList<OwnMatch>(usePlayer() ? "/api/me/matches" : undefined);
  const waiting = own?.filter(({ turn, seat }) => turn === seat).length;

  return (
    <div className={styles.home}>
      <div className={styles.hero}>
        <h1>
          No dice, no luck. <em>Can you make the last move?</em>
        </h1>
        <p>
          Every game here has a secret that wins it. The bot knows them all, and gives you the
          winning side. Stuck? <Link href="/learn">Learn the secrets</Link>, or try{" "}
          <Link href="/puzzles?daily">today's puzzle</Link>.
        </p>
        <a href="#yours" className={styles.waiting} data-shown={Boolean(waiting) || undefined}>
          Your move in {waiting === 1 ? "a match" : `${waiting} matches`}
        </a>
      </div>

      <ul className={styles.cards} aria-label="Games">
        {starts.map((start) => (
          <GameCard key={start.setup} {...start} />
        ))}
      </ul>

      <section>
        <h2>Playing now</h2>
        {live?.length === 0 && (
          <p className={styles.empty}>
            Nobody is playing just now. Start a match, and it will show here.
          </p>
        )}
        <ul className={styles.matches}>
          {live?.map((match) => (
            <MatchCard key={match.id} match={match} viewer={null} />
          ))}
        </ul>
      </section>

      <section id="yours">
        <h2>Your matches</h2>
        {!own?.length && (
          <p className={styles.empty}>
            None yet. This browser will remember them, with no sign-up.
          </p>
        )}
        <ul className={styles.matches}>
          {own?.map((match) => (
            <MatchCard key={match.id} match={match} viewer={match.seat} />
          ))}
        </ul>
      </section>
    </div>
  );
}
