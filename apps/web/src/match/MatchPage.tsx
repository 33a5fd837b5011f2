"use client";

import { usePathname } from "next/navigation";
import type { ReactElement } from "react";
import { Reconnecting } from "@/connection/Indicator";
import { DeadEnd } from "@/site/DeadEnd";
import { NOT_LOADED, useLoaded } from "@/site/useLoaded";
import { loadGame } from "./loadGame";
import { type InClass, MatchView } from "./MatchView";
import styles from "./match.module.css";
import { useFollowing } from "./useFollowing";

export function MatchPage(): ReactElement {
  return (
    <>
      <Reconnecting />
      <MatchAt id={usePathname().split("/")[2] ?? ""} />
    </>
  );
}

export function MatchAt({ id, inClass }: { id: string; inClass?: InClass }): ReactElement {
  const followed = useFollowing(id);
  const { match } = followed;
  const game = useLoaded(loadGame, match?.setup);

  if (match === null) {
    return (
      <DeadEnd title="No such match">
        The link may have lost its end on the way. Ask for it again, or start a match of your own.
      </DeadEnd>
    );
  }
  if (game === NOT_LOADED) {
    return (
      <DeadEnd title="The board did not arrive">
        Check your connection, then <a href={location.pathname}>load this page again</a>.
      </DeadEnd>
    );
  }
  if (game?.ok === false)
    return <DeadEnd title="This page cannot show that match">{game.error.message}</DeadEnd>;
  return match === undefined || game === undefined ? (
    <h1 className={styles.loading}>Setting the board…</h1>
  ) : (
    <MatchView key={id} followed={followed} inClass={inClass} latest={match} {...game.value} />
  );
}
