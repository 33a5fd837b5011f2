import type { Duel, Seat, Unrated } from "@lastmove/protocol";
import Link from "next/link";
import type { ReactElement } from "react";
import type { FollowedDuel } from "@/data/connection/useDuel";
import { onDemand } from "@/ui/onDemand";
import { Aside } from "@/ui/Panel";
import { useTitle } from "@/ui/useTitle";
import { RatingChange } from "@/widgets/duel/RatingMark";
import { type DuelDialog, ReportButton } from "./DialogButtons";
import styles from "./duel.module.css";
import { NextDuel } from "./NextDuel";
import { Strip } from "./Strip";
import { resultHeadline, resultReason } from "./words";

const DuelReview = onDemand(async () => (await import("./DuelReview")).DuelReview);
const ArenaReturn = onDemand(async () => (await import("@/widgets/arena/ArenaReturn")).ArenaReturn);

const WHY_UNRATED: Readonly<Record<Unrated, string>> = {
  casual: "Not rated: this duel was just for fun.",
  guest: "Not rated: a guest has no rating.",
  "no-choice": "Not rated: in this game no move can be a mistake.",
  repeat: "Not rated: the same two players have had several rated duels lately.",
  busy: "Not rated: one of the players was already in another duel.",
  bot: "Not rated: a bot counts only on the usual fresh games, against a player not far above it.",
};

interface Props {
  readonly followed: FollowedDuel;
  onOpen(dialog: DuelDialog): void;
}

function RatingNews({ duel, viewer }: { duel: Duel; viewer: Seat | null }): ReactElement | null {
  const own = viewer === null ? null : duel.seats[viewer];
  if (duel.result?.by === "abort") return null;
  if (duel.unrated) {
    return (
      <Aside>
        {WHY_UNRATED[duel.unrated]}{" "}
        {own && own.username === undefined && (
          <Link href="/account?form=sign-up" prefetch={false}>
            Create an account to get a rating.
          </Link>
        )}
      </Aside>
    );
  }
  if (own?.rating === undefined || own.change === undefined) return null;
  return (
    <>
      <p className={styles.newRating}>
        Your rating is now <strong>{own.rating.value + Math.round(own.change)}</strong>{" "}
        <RatingChange change={own.change} />
      </p>
      {own.rating.provisional && (
        <Aside>A rating with a ? is still a guess. It moves a lot, and settles as you play.</Aside>
      )}
    </>
  );
}

/** Who won and why, what to do next, and what can be learnt from the duel. */
export function Outcome({ followed, onOpen }: Props): ReactElement {
  const { duel, seat: viewer } = followed;
  const headline = resultHeadline(duel, viewer);
  useTitle(headline);
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <div className={styles.verdict}>
          <h1>{headline}</h1>
          <p>{resultReason(duel, viewer)}</p>
        </div>
        <Strip
          duel={duel}
          viewer={viewer}
          stage="Legs"
          stateOf={(seat) => ({ isActive: duel.result?.winner === seat, used: duel.used[seat] })}
        />
        <RatingNews duel={duel} viewer={viewer} />
        {duel.arena === undefined ? (
          <NextDuel followed={followed} />
        ) : (
          <ArenaReturn arenaId={duel.arena} />
        )}
        <ReportButton followed={followed} onOpen={onOpen} />
      </div>
      <DuelReview duel={duel} viewer={viewer} />
    </div>
  );
}
