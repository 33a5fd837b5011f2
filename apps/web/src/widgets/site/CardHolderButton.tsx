import type { Player } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { ButtonLink } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { useCardName } from "../identity/cardName";
import styles from "./site.module.css";

/** In place of the name button: a card's holder has the name on their card, and cannot change it. */
export function CardHolderButton({ player }: { player: Player }): ReactElement {
  const name = useCardName(player.id);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" className={styles.name} onClick={() => setOpen(true)}>
        <span className="visually-hidden">Signed in: </span>
        <bdi translate="no">{name ?? "Pupil"}</bdi>
      </button>
      {isOpen && (
        <Dialog title="Your name" onClose={close}>
          <p>
            Your teacher sets your name in the class, and only the class sees it. To anyone else you
            are <bdi translate="no">{player.name}</bdi>.
          </p>
          <ButtonLink href="/class" tone="primary" onClick={close}>
            Your class
          </ButtonLink>
          <ButtonLink href="/account" tone="quiet" onClick={close}>
            Your card and your data
          </ButtonLink>
        </Dialog>
      )}
    </>
  );
}
