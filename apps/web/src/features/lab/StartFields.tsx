import type { Position } from "@lastmove/engine";
import type { ReactElement } from "react";
import { analysisLink } from "@/data/analysis-address";
import { setupLink } from "@/data/links";
import { Button, ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Actions } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import type { Advice } from "./start";

interface Props {
  readonly start: string;
  /** Left out while the rule or the start does not read. */
  readonly position: Position | undefined;
  readonly advice: Advice | undefined;
  onStart(start: string): void;
  onRule(rule: string): void;
}

export function StartFields({ start, position, advice, onStart, onRule }: Props): ReactElement {
  const { offer, rule } = advice ?? {};
  return (
    <>
      <TextField label="Start from" autoCorrect="off" value={start} onChange={onStart} />
      <Actions>
        {position && !position.unplayable ? (
          <ButtonLink tone="primary" href={setupLink(position)}>
            Play it
          </ButtonLink>
        ) : (
          <Button disabled>Play it</Button>
        )}
        {position ? (
          <ButtonLink href={analysisLink({ setup: position.setup })}>Analyse it</ButtonLink>
        ) : (
          <Button disabled>Analyse it</Button>
        )}
      </Actions>
      <Notice>{advice?.words}</Notice>
      {offer !== undefined && <Button onClick={() => onStart(offer)}>{`Try ${offer}`}</Button>}
      {rule !== undefined && (
        <Button onClick={() => onRule(rule)}>Rewrite my rule for a row of one</Button>
      )}
    </>
  );
}
