"use client";

import { readSetup } from "@lastmove/engine";
import { usePathname } from "next/navigation";
import { type ReactElement, useMemo } from "react";
import { Reconnecting } from "@/connection/Indicator";
import { DeadEnd } from "@/site/DeadEnd";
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
  return match === undefined || start === undefined ? (
    <h1 className={styles.loading}>Setting the board…</h1>
  ) : (
    <MatchView key={id} followed={followed} inClass={inClass} latest={match} start={start.value} />
  );
}
