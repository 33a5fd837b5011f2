import type { Player } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { profileLink } from "@/data/duel-links";
import { ButtonLink } from "@/ui/Button";
import { Actions } from "@/ui/Panel";
import styles from "./me.module.css";

export function AccountBar({ player }: { player: Player | null }): ReactElement {
  if (player?.managed)
    return (
      <div className={styles.account}>
        <p>Your class card keeps your matches and lessons on every device.</p>
        <Actions>
          <ButtonLink href="/class">Your class</ButtonLink>
          <ButtonLink href="/account">Your data</ButtonLink>
        </Actions>
      </div>
    );
  return (
    <div className={styles.account}>
      {player?.username ? (
        <>
          <p>
            Signed in as <bdi translate="no">{player.username}</bdi>.
          </p>
          <Actions>
            <ButtonLink href={profileLink(player.username)} prefetch={false}>
              Your profile and rating
            </ButtonLink>
            <ButtonLink href="/account">Your account</ButtonLink>
          </Actions>
        </>
      ) : (
        <>
          <p>An account keeps your matches and lessons on every device. It needs no e-mail.</p>
          <Actions>
            <ButtonLink href="/account">Sign in</ButtonLink>
            <ButtonLink href="/account?form=sign-up">Create an account</ButtonLink>
          </Actions>
        </>
      )}
    </div>
  );
}
