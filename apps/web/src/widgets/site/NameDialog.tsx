import type { Player } from "@lastmove/protocol";
import { LONGEST_NAME } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { signOut } from "@/data/account";
import { rename } from "@/data/connection/identity";
import { Button, ButtonLink } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { TextField } from "@/ui/TextField";
import { useTask } from "@/ui/useTask";

interface Props {
  readonly player: Player | null | undefined;
  onClose(): void;
}

export function NameDialog({ player, onClose }: Props): ReactElement {
  const [draft, setDraft] = useState(player?.name ?? "");
  const saving = useTask(draft);

  async function save(): Promise<void> {
    if (await saving.run(() => rename(draft))) onClose();
  }

  async function leave(): Promise<void> {
    if (await saving.run(signOut)) onClose();
  }

  return (
    <Dialog title="Your name" onClose={onClose} onSubmit={save}>
      {player?.shownAs && (
        <p>
          Others see you as <bdi>{player.shownAs}</bdi>, because the name that you chose is not
          allowed, is now someone's username, or came after five others within an hour. Save a name
          again to change that.
        </p>
      )}
      <TextField
        label="Name"
        hint="Opponents and spectators see it, so a nickname is best. It does not change your name in a class."
        value={draft}
        maxLength={LONGEST_NAME}
        onChange={setDraft}
      />
      <Notice>{saving.error}</Notice>
      <Button type="submit" tone="primary" busy={saving.busy}>
        Save
      </Button>
      <ButtonLink href="/account" tone="quiet" onClick={onClose}>
        {player?.username ? "Your account" : "Sign in or create an account"}
      </ButtonLink>
      {player?.username && (
        <Button tone="quiet" busy={saving.busy} onClick={leave}>
          Sign out
        </Button>
      )}
    </Dialog>
  );
}
