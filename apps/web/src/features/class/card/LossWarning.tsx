import type { ReactElement } from "react";
import type { Loss } from "./loss";

export function LossWarning({ loss }: { loss: Loss }): ReactElement | null {
  switch (loss.of) {
    case "nothing":
      return null;
    case "session":
      return (
        <p>
          This signs out the account <bdi translate="no">{loss.username}</bdi>. Its owner can sign
          in again with their password.
        </p>
      );
    case "class":
      return (
        <p>
          <b>
            This device teaches the class <bdi translate="no">{loss.title}</bdi>, with no account.
          </b>{" "}
          Once it is signed out, only a private link or a colleague can open that class again. If
          you are not the teacher, ask them first.
        </p>
      );
    case "history":
      return (
        <p>
          This signs out a guest, <bdi>{loss.name}</bdi>, who has no account. This device will lose
          the way to their matches and lessons.
        </p>
      );
  }
}
