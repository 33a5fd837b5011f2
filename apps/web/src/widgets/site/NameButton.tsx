"use client";

import { type ReactElement, useEffect, useState } from "react";
import { usePlayer } from "@/data/connection/identity";
import { Icon } from "@/ui/Icon";
import { LoadFailure, onDemand } from "@/ui/onDemand";
import styles from "./site.module.css";

const NameDialog = onDemand(
  async () => (await import("./NameDialog")).NameDialog,
  () => (
    <div className={styles.loadFailure}>
      <LoadFailure />
    </div>
  ),
);

const CardHolderButton = onDemand(
  async () => (await import("./CardHolderButton")).CardHolderButton,
  () => null,
);

export function NameButton(): ReactElement {
  const player = usePlayer();
  const [isOpen, setOpen] = useState(false);
  const hasAccount = player?.username !== undefined;
  // An account can be signed out from elsewhere, and only the socket tells a tab at once.
  useEffect(() => {
    if (hasAccount)
      import("@/data/connection/socket").then(
        ({ socket }) => socket(),
        () => {},
      );
  }, [hasAccount]);
  if (player?.managed) return <CardHolderButton player={player} />;
  return (
    <>
      <button type="button" className={styles.name} onClick={() => setOpen(!isOpen)}>
        <span className="visually-hidden">Change your name: </span>
        <bdi>{player?.shownAs ?? player?.name ?? "Guest"}</bdi>
        <Icon name="pencil" />
      </button>
      {isOpen && <NameDialog player={player} onClose={() => setOpen(false)} />}
    </>
  );
}
