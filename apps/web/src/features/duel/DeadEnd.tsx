import type { ReactElement } from "react";
import { NEW_DUEL_LINK } from "@/data/duel-links";
import { ButtonLink } from "@/ui/Button";
import { Actions, Aside } from "@/ui/Panel";
import { useTitle } from "@/ui/useTitle";
import { PlaySomeoneButton } from "@/widgets/duel/PlaySomeoneButton";

/** Says why there is nothing to play here, and offers another duel. */
export function DeadEnd({ title, children }: { title: string; children: string }): ReactElement {
  useTitle(title);
  return (
    <>
      <h1>{title}</h1>
      <Aside>{children}</Aside>
      <Actions>
        <PlaySomeoneButton />
        <ButtonLink href={NEW_DUEL_LINK} prefetch={false}>
          Duel a friend or a bot
        </ButtonLink>
      </Actions>
    </>
  );
}
