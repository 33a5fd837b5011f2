import type { ReactElement } from "react";
import { arenaLink } from "@/data/arena-links";
import { useArena } from "@/data/connection/useArena";
import { ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Actions } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { EntryButton } from "./EntryButton";
import styles from "./return.module.css";
import { usePairing } from "./usePairing";
import { nextStep, placeText } from "./words";

/** For the page of an arena's finished duel: leads back to the arena, and takes a player on to their next duel. */
export function ArenaReturn({ arenaId }: { arenaId: string }): ReactElement {
  const followed = useArena(arenaId);
  const { view, command } = followed;
  const task = useTask();
  usePairing(arenaId, followed);
  return (
    <div className={styles.return}>
      <ButtonLink
        href={arenaLink(arenaId)}
        prefetch={false}
        tone={view?.me?.paused && view.arena.status === "running" ? "plain" : "primary"}
      >
        Back to the arena
      </ButtonLink>
      <p role="status">
        {view?.me && `${placeText(view.me, view.arena.players)} ${nextStep(view)}`}
      </p>
      <Actions>{view?.me && <EntryButton view={view} command={command} task={task} />}</Actions>
      <Notice>{task.error}</Notice>
    </div>
  );
}
