"use client";

import { type ReactElement, useState } from "react";
import { usePlayer, usePlayerError } from "@/data/connection/identity";
import { Confirmation } from "@/ui/Confirmation";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { CardHolderPanel } from "@/widgets/identity/CardHolderPanel";
import { BlockedPlayers } from "@/widgets/moderation/BlockedPlayers";
import styles from "./account.module.css";
import { DeviceList } from "./DeviceList";
import { OwnAccount } from "./OwnAccount";
import { OwnData } from "./OwnData";
import { RecoveryCodePanel } from "./RecoveryCodePanel";
import { SignInForms } from "./SignInForms";

export function AccountPage(): ReactElement {
  const player = usePlayer();
  const error = usePlayerError();
  const username = player?.username;
  const [code, setCode] = useState<string>();
  const [isDeleted, setDeleted] = useState(false);
  if (isDeleted && player) setDeleted(false);
  // A code must not outlast its account's turn at a shared device.
  if (code !== undefined && username === undefined) setCode(undefined);

  return (
    <div className={styles.column}>
      <Page title={username ? "Your account" : "Account"}>
        <Notice>{player === undefined && error}</Notice>
        {isDeleted && player === null && (
          <Confirmation>Your account and its data are deleted.</Confirmation>
        )}
        {code !== undefined && username !== undefined ? (
          <RecoveryCodePanel username={username} code={code} onSaved={() => setCode(undefined)} />
        ) : (
          player !== undefined && (
            <>
              {player?.managed ? (
                <CardHolderPanel>
                  A card belongs to its class, and cannot become part of an account. To use an
                  account of your own, sign out first.
                </CardHolderPanel>
              ) : username === undefined ? (
                <SignInForms guest={player} onRecoveryCode={setCode} />
              ) : (
                <>
                  <OwnAccount key={username} username={username} onRecoveryCode={setCode} />
                  <DeviceList />
                </>
              )}
              {player && <BlockedPlayers />}
              {player && (
                <OwnData key={player.id} player={player} onDeleted={() => setDeleted(true)} />
              )}
            </>
          )
        )}
      </Page>
    </div>
  );
}
