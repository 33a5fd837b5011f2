import type { Answer, RecoveryCode } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { signOut } from "@/data/account";
import { request } from "@/data/connection/http";
import { Button, ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Actions, Aside, Panel } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { PlaySomeoneButton } from "@/widgets/duel/PlaySomeoneButton";
import { PasswordDialog } from "./PasswordDialog";

interface Props {
  readonly username: string;
  onRecoveryCode(code: string): void;
}

export function OwnAccount({ username, onRecoveryCode }: Props): ReactElement {
  const [dialog, setDialog] = useState<"password" | "code">();
  const [hasChanged, setChanged] = useState(false);
  const signingOut = useTask();
  const shared = { username, onClose: () => setDialog(undefined) };

  async function changePassword(current: string, password: string): Promise<Answer<object>> {
    const answer = await request<object>("/api/me/password", "POST", { current, password });
    setChanged(answer.ok);
    return answer;
  }

  async function renewCode(password: string): Promise<Answer<RecoveryCode>> {
    const answer = await request<RecoveryCode>("/api/me/recovery-codes", "POST", { password });
    if (answer.ok) onRecoveryCode(answer.value.recoveryCode);
    return answer;
  }

  return (
    <Panel
      title={
        <>
          Signed in as <bdi translate="no">{username}</bdi>
        </>
      }
    >
      <PlaySomeoneButton />
      <Actions>
        <ButtonLink href="/me">Your matches</ButtonLink>
        <Button busy={signingOut.busy} onClick={() => signingOut.run(signOut)}>
          Sign out
        </Button>
      </Actions>
      <Actions>
        <Button onClick={() => setDialog("password")}>Change password</Button>
        <Button onClick={() => setDialog("code")}>New recovery code</Button>
      </Actions>
      <Aside>If you have not saved your recovery code, make a new one.</Aside>
      <Notice>{signingOut.error}</Notice>
      {hasChanged && (
        <p role="status">Your password is changed, and your other devices are signed out.</p>
      )}
      {dialog === "password" && (
        <PasswordDialog
          title="Change your password"
          confirmLabel="Change it"
          asksForNew
          send={changePassword}
          {...shared}
        >
          <p>Your other devices will be signed out.</p>
        </PasswordDialog>
      )}
      {dialog === "code" && (
        <PasswordDialog
          title="A new recovery code"
          confirmLabel="Make a new code"
          send={renewCode}
          {...shared}
        >
          <p>Your old code will stop working.</p>
        </PasswordDialog>
      )}
    </Panel>
  );
}
