import { fail } from "@lastmove/engine";
import { type Ack, CARD_LENGTH, LONGEST_NAME, type Player } from "@lastmove/protocol";
import Link from "next/link";
import { type ReactElement, useState } from "react";
import { usePlayer } from "@/data/connection/identity";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Aside, Panel } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { useCardSignIn } from "../card/useCardSignIn";
import { CARD_PATH, isCardCode } from "../common/cards";
import styles from "../common/forms.module.css";
import { useEnter } from "./useEnter";

interface Props {
  /** The class's id, when the visitor has come by its QR code. Otherwise empty. */
  readonly scanned: string;
  /** Whether the visitor is a pupil of any class. */
  readonly isPupil: boolean;
}

function ifLeftEmpty(player: Player | null | undefined, isPupil: boolean): string {
  if (isPupil) return "If you are in it already, leave this empty to keep the one you have.";
  return player
    ? `Leave it empty to be ${player.name}.`
    : "Leave it empty, and we will make one up.";
}

export function JoinForm({ scanned, isPupil }: Props): ReactElement {
  const player = usePlayer();
  const [code, setCode] = useState("");
  const [name, setName] = useState("");
  const [joining, signing] = [useEnter(scanned, code, name), useCardSignIn(code)];

  async function join(): Promise<Ack<{ id: string }>> {
    const ack = await send("class:join", {
      ...(scanned ? { id: scanned } : { code }),
      name: name.trim() || undefined,
    });
    return ack.ok && ack.fixedName !== undefined
      ? fail(
          "not-allowed",
          `Your teacher has named you ${ack.fixedName}. Leave the nickname empty to go in.`,
        )
      : ack;
  }

  return (
    <Panel title="Join your class">
      <form
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          if (!scanned && isCardCode(code)) signing.start({ card: code });
          else joining.enter(join);
        }}
      >
        {!scanned && (
          <TextField
            label="Class code"
            required
            autoCapitalize="characters"
            maxLength={3 * CARD_LENGTH}
            value={code}
            onChange={setCode}
          />
        )}
        <TextField
          label="Nickname"
          hint={`It is your name in this class only. ${ifLeftEmpty(player, isPupil)}`}
          maxLength={LONGEST_NAME}
          value={name}
          onChange={setName}
        />
        <Notice>{joining.error ?? signing.error}</Notice>
        <Button type="submit" tone="primary" busy={joining.busy || signing.busy}>
          Join
        </Button>
      </form>
      <Aside>
        <Link href={CARD_PATH} prefetch={false}>
          I have a card
        </Link>
        {" · "}
        <Link href="/privacy" prefetch={false}>
          What this site keeps about you
        </Link>
      </Aside>
      {signing.question}
    </Panel>
  );
}
