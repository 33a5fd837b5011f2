"use client";

import { readSetup } from "@lastmove/engine";
import { usePathname } from "next/navigation";
import { type ReactElement, useEffect, useMemo } from "react";
import { online } from "@/connection/socket";
import { useStore } from "@/connection/store";
import { DeadEnd } from "@/site/DeadEnd";
import { MatchFollower } from "./follower";
import { MatchView } from "./MatchView";
import styles from "./match.module.css";

export function MatchPage(): ReactElement {
  const id = usePathname().split("/")[2] ?? "";
  const follower = useMemo(() => new MatchFollower(id), [id]);
  useEffect(() => follower.follow(), [follower]);
  const following = useStore(follower.state);
  const isOnline = useStore(online);
  const { match } = following;
  const setup = match?.setup;
  const start = useMemo(() => (setup === undefined ? undefined : readSetup(setup)), [setup]);

  if (match === null) {
    return (
      <DeadEnd title="No such match">
        The link may have lost its end on the way. Ask for it again, or start a match of your own.
      </DeadEnd>
    );
  }
  if (start?.ok === false)
    return <DeadEnd title="This page cannot show that match">{start.error.message}</DeadEnd>;
  return (
    <>
      <div role="status">{!isOnline && <p className={styles.reconnecting}>Reconnecting…</p>}</div>
      {match === undefined || start === undefined ? (
        <h1 className={styles.loading}>Setting the board…</h1>
      ) : (
        <MatchView key={id} {...following} match={match} start={start.value} follower={follower} />
      )}
    </>
  );
}
