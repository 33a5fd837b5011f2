"use client";

import type { OwnClasses } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { usePlayer } from "@/data/connection/identity";
import { useFetchedForPlayer } from "@/data/connection/useFetched";
import { Page } from "@/ui/Page";
import { useReadAddress } from "@/ui/useReadAddress";
import { CardHolderPanel } from "@/widgets/identity/CardHolderPanel";
import styles from "../common/forms.module.css";
import { ClassList } from "./ClassList";
import { JoinForm } from "./JoinForm";
import { OpenClass } from "./OpenClass";

/** Where a pupil joins a class, and a teacher opens one. */
export function JoinClass(): ReactElement {
  const player = usePlayer();
  const fetched = useFetchedForPlayer<OwnClasses>("/api/me/classes");
  const own = fetched.body?.classes ?? [];
  /** The teachers' panel waits until "Your classes" has loaded, which would otherwise push it down. */
  const [isLoaded, setLoaded] = useState(false);
  if (!isLoaded && (player === null || fetched.body || fetched.error)) setLoaded(true);
  const [scanned, setScanned] = useState("");
  useReadAddress((_, fragment) => setScanned(fragment));

  return (
    <Page title="Class">
      <div className={styles.panels}>
        <JoinForm scanned={scanned} isPupil={own.some(({ role }) => role === "pupil")} />
        {own.length > 0 && <ClassList classes={own} isGuest={player?.username === undefined} />}
        {isLoaded && player?.managed && (
          <CardHolderPanel>
            A card is for its own class. To join another class, or to open one, sign out first.
          </CardHolderPanel>
        )}
        {isLoaded && !player?.managed && !scanned && <OpenClass />}
      </div>
    </Page>
  );
}
