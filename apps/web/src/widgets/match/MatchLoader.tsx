import type { Match } from "@lastmove/protocol";
import { Fragment, type ReactElement } from "react";
import { type Followed, useFollowing } from "@/data/connection/useFollowing";
import { NOT_LOADED, useOnDemand } from "@/ui/onDemand";
import { ErrorPage } from "@/widgets/site/ErrorPage";
import { type LoadedGame, loadGame } from "./loadGame";
import styles from "./match.module.css";

export interface LoadedMatch extends LoadedGame {
  readonly followed: Followed;
  /** As the server last gave it. */
  readonly latest: Match;
}

interface Props {
  readonly id: string;
  children(loaded: LoadedMatch): ReactElement;
}

/** Follows a match and loads its game's rules and board, or says why it cannot. */
export function MatchLoader({ id, children }: Props): ReactElement {
  const followed = useFollowing(id);
  const { match } = followed;
  const game = useOnDemand(loadGame, match?.setup);

  if (match === null) {
    return (
      <ErrorPage title="No such match">
        The link may have lost its end on the way. Ask for it again, or start a match of your own.
      </ErrorPage>
    );
  }
  if (game === NOT_LOADED) {
    return (
      <ErrorPage title="The board did not arrive">
        Check your connection, then <a href={location.pathname}>load this page again</a>.
      </ErrorPage>
    );
  }
  if (game?.ok === false)
    return <ErrorPage title="This page cannot show that match">{game.error.message}</ErrorPage>;
  return match === undefined || game === undefined ? (
    <h1 className={styles.loading} data-loading>
      Setting the board…
    </h1>
  ) : (
    <Fragment key={id}>{children({ followed, latest: match, ...game.value })}</Fragment>
  );
}
