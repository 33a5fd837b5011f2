import type { Player } from "@lastmove/protocol";
import Link from "next/link";
import { type ReactElement, useState } from "react";
import { deleteAccount } from "@/data/account";
import { Button, DownloadLink } from "@/ui/Button";
import { Section } from "@/ui/Page";
import { Actions, Aside } from "@/ui/Panel";
import { DeleteGuestButton, WhatDeletionDoes } from "@/widgets/identity/DeleteGuestButton";
import { PasswordDialog } from "./PasswordDialog";

interface Props {
  readonly player: Player;
  onDeleted(): void;
}

export function OwnData({ player: { username, managed }, onDeleted }: Props): ReactElement {
  const [isDeleting, setDeleting] = useState(false);

  async function remove(password: string): ReturnType<typeof deleteAccount> {
    const answer = await deleteAccount(password);
    if (answer.ok) onDeleted();
    return answer;
  }

  return (
    <Section
      title="Your data"
      lead={
        <>
          The{" "}
          <Link href="/privacy" prefetch={false}>
            privacy page
          </Link>{" "}
          says what is stored, and for how long.
        </>
      }
    >
      <Actions>
        <DownloadLink data-tone="plain" href="/api/me/export" download>
          Download my data
        </DownloadLink>
        {username === undefined && !managed && <DeleteGuestButton />}
        {username !== undefined && (
          <Button onClick={() => setDeleting(true)}>Delete my account</Button>
        )}
      </Actions>
      {managed && <Aside>To have it deleted, ask your teacher to remove you from the class.</Aside>}
      {isDeleting && username !== undefined && (
        <PasswordDialog
          title="Delete your account?"
          confirmLabel="Delete for good"
          username={username}
          send={remove}
          onClose={() => setDeleting(false)}
        >
          <WhatDeletionDoes />
        </PasswordDialog>
      )}
    </Section>
  );
}
