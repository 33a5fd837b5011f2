import type { PupilCard, TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { GameSelect } from "@/ui/GameSelect";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Actions, Aside } from "@/ui/Panel";
import { QrCode } from "@/ui/QrCode";
import { isLocal } from "@/ui/ShareLink";
import { CARD_PATH, cardLink, inGroups } from "../common/cards";
import { reachableOrigin } from "../common/reachableOrigin";
import styles from "./cards.module.css";

interface Props {
  readonly view: TeacherView;
  readonly cards: readonly PupilCard[];
  onHide(): void;
}

/** The cards as they print, ten to a sheet of A4 or US Letter. */
export function CardSheet({ view, cards, onHide }: Props): ReactElement {
  const [origin, setOrigin] = useState(() => reachableOrigin(view));
  const addresses = isLocal(location) ? view.addresses : [];
  return (
    <>
      <div className={styles.tools}>
        <Page title="Cards">
          <Actions>
            <Button tone="primary" onClick={() => window.print()}>
              Print
            </Button>
            <Button onClick={onHide}>Hide the cards</Button>
          </Actions>
          <Notice>
            {isLocal(new URL(origin)) &&
              "Phones cannot reach the address on these cards. Start the server with --lan."}
          </Notice>
          {addresses.length > 1 && (
            <GameSelect
              label="Address on the cards"
              games={addresses.map((name) => ({ name, title: name }))}
              name={origin}
              onChange={({ name }) => setOrigin(name)}
            />
          )}
          {addresses.length > 0 && (
            <Aside>
              This address works only on this network. If it changes, pupils can still type their
              card's code in place of the class code.
            </Aside>
          )}
        </Page>
      </div>
      <ul className={styles.sheet} aria-label="Cards">
        {cards.map((card) => (
          <Card key={card.number} card={card} title={view.title} origin={origin} />
        ))}
      </ul>
    </>
  );
}

function Card({
  card,
  title,
  origin,
}: {
  card: PupilCard;
  title: string | null;
  origin: string;
}): ReactElement {
  return (
    <li className={styles.card}>
      <div className={styles.holder} translate="no">
        <bdi>{title ?? "Lastmove"}</bdi>
        <h2>
          <bdi>{card.name}</bdi>
        </h2>
      </div>
      <div className={styles.way}>
        <p>
          Scan, or go to <b translate="no">{origin.replace("http://", "") + CARD_PATH}</b> and type
        </p>
        <p className={styles.code} translate="no" data-card>
          {inGroups(card.card)}
        </p>
        <p>Keep this card to yourself.</p>
      </div>
      <QrCode text={origin + cardLink(card)} />
    </li>
  );
}
