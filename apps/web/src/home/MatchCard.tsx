import { readSetup } from "@lastmove/engine";
import type { MatchSummary, Seat } from "@lastmove/protocol";
import Link from "next/link";
import { type ReactElement, useMemo } from "react";
import { Picture } from "@/boards/Picture";
import { nameOf, standing } from "@/match/words";
import { matchLink } from "@/site/links";
import styles from "./home.module.css";

export function MatchCard({
  match,
  viewer,
}: {
  match: MatchSummary;
  viewer: Seat | null;
}): ReactElement | null {
  // A finished board is often empty, so a finished match is shown by its start.
  const setup = match.status === "over" ? match.setup : match.position;
  const position = useMemo(() => readSetup(setup), [setup]);
  if (!position.ok) return null;
  return (
    <li>
      <Link href={matchLink(match.id)} prefetch={false} className={styles.match}>
        <div className={styles.thumbnail} aria-hidden="true">
          <Picture position={position.value} />
        </div>
        <div>
          <h3>{position.value.game.title}</h3>
          <p>
            <bdi>{nameOf(match, 0)}</bdi> v <bdi>{nameOf(match, 1)}</bdi>
          </p>
          <p data-urgent={(viewer !== null && match.turn === viewer) || undefined}>
            {standing(match, viewer)}
          </p>
        </div>
      </Link>
    </li>
  );
}
