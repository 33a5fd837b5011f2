"use client";

import { CARD_LENGTH } from "@lastmove/protocol";
import Link from "next/link";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Aside, Panel } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { replaceAddress, useReadAddress } from "@/ui/useReadAddress";
import { bareCode, type CardClaim, claimIn, isCardCode } from "../common/cards";
import styles from "../common/forms.module.css";
import { useCardSignIn } from "./useCardSignIn";

/** Where a pupil types the code on their card, and where its QR code leads. */
export function CardPage(): ReactElement {
  const [code, setCode] = useState("");
  /** Kept so that a scan can be tried again, until a code is typed instead. */
  const [scanned, setScanned] = useState<CardClaim>();
  const [isWrongLength, setWrongLength] = useState(false);
  const signing = useCardSignIn(code);

  useReadAddress((_, fragment) => {
    if (fragment === "") return;
    // Otherwise Back would sign the next person at this device in as this one.
    replaceAddress(location.pathname);
    setScanned(claimIn(fragment));
    signing.start(claimIn(fragment));
  });

  function submit(): void {
    if (scanned && code === "") signing.start(scanned);
    else if (isCardCode(code)) signing.start({ card: code });
    else setWrongLength(true);
  }

  return (
    <div className={styles.column}>
      <Page title="Your card">
        <Panel>
          <form
            className={styles.stack}
            onSubmit={(event) => {
              event.preventDefault();
              if (!signing.busy) submit();
            }}
          >
            <TextField
              label="Card code"
              hint="Your teacher gives you the card. Keep its code to yourself."
              autoCapitalize="characters"
              autoCorrect="off"
              maxLength={3 * CARD_LENGTH}
              value={code}
              onChange={(typed) => {
                setCode(typed);
                setScanned(undefined);
                setWrongLength(false);
              }}
            />
            <Notice>
              {isWrongLength
                ? `A card's code has ${CARD_LENGTH} letters and digits, and you have typed ${bareCode(code).length}.`
                : signing.error}
            </Notice>
            <Button type="submit" tone="primary" busy={signing.busy}>
              Go to my class
            </Button>
          </form>
          <Aside>
            No card?{" "}
            <Link href="/class" prefetch={false}>
              Join with the class code
            </Link>
          </Aside>
        </Panel>
        {signing.question}
      </Page>
    </div>
  );
}
