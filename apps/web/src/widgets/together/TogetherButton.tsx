import { useRouter } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { stepsFrom } from "@/boards/steps";
import { togetherLink } from "@/data/links";
import { Button } from "@/ui/Button";
import type { Draft } from "@/widgets/setup/useDraft";
import { changeGame, newGame } from "./saved";

interface Props {
  readonly draft: Draft;
  readonly isFresh: boolean;
  readonly tone?: "primary";
  readonly busy?: boolean;
  readonly children: ReactNode;
}

/** Opens the draft for two people on this device. An unfinished game of that setup carries on. */
export function TogetherButton({ draft, isFresh, ...button }: Props): ReactElement {
  const router = useRouter();
  const { position } = draft;

  function start(): void {
    // A stepper does not report an invalid number, so the draft may not be what the visitor means.
    const mistyped = document.querySelector<HTMLElement>('input[aria-invalid="true"]');
    if (mistyped) {
      mistyped.focus();
      return;
    }
    changeGame(position.setup, (game) => {
      const last = stepsFrom(position, game.moves).at(-1);
      return last && !last.position.ending ? game : { ...newGame(position.setup), isFresh };
    });
    router.push(togetherLink(position.setup));
  }

  const isOff = draft.problem !== undefined || position.unplayable !== undefined;
  return <Button {...button} disabled={isOff} onClick={start} />;
}
