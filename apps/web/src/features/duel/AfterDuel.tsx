import type { Duel, Seat, Unrated } from "@lastmove/protocol";
import Link from "next/link";
import type { ReactElement } from "react";
import type { FollowedDuel } from "@/data/connection/useDuel";
import { Aside } from "@/ui/Panel";
import { RatingChange } from "@/widgets/duel/RatingMark";
import styles from "./duel.module.css";
import { NextDuel } from "./NextDuel";

const WHY_UNRATED: Readonly<Record<Unrated, string>> = {
  casual: "Not rated: this duel was just for fun.",
  guest: "Not rated: a guest has no rating.",
  "no-choice": "Not rated: in this game no move can be a mistake.",
  repeat: "Not rated: the same two players have had several rated duels lately.",
  busy: "Not rated: one of the players was already in another duel.",
  bot: "Not rated: a bot counts only on the usual fresh games, against a player not far above it.",
};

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

/** What a duel did to the viewer's rating and, outside an arena, the ways to another. */
export function AfterDuel({ followed }: { followed: FollowedDuel }): ReactElement {
  const { duel, seat } = followed;
  return (
    <>
      <RatingNews duel={duel} viewer={seat} />
      {duel.arena === undefined && <NextDuel followed={followed} />}
    </>
  );
}
