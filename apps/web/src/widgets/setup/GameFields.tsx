import type { GameOption } from "@lastmove/engine";
import type { ReactElement } from "react";
import { Aside } from "@/ui/Panel";
import { OptionField } from "./OptionField";
import { PositionFields } from "./PositionFields";
import type { Draft } from "./useDraft";

/** One game's position, and the options that it declares. */
export function GameFields({ draft }: { draft: Draft }): ReactElement {
  const { options } = draft.line;
  const { game, caveat, ending } = draft.position;

  /** What play has led to under one rule, such as the scores, means nothing under another. */
  function change({ name, kind }: GameOption, value: string): void {
    const kept = Object.entries(options).filter(
      ([other]) =>
        kind !== "rule" || game.options.find((option) => option.name === other)?.kind !== "state",
    );
    draft.edit({ options: { ...Object.fromEntries(kept), [name]: value } });
  }

  return (
    <>
      <PositionFields draft={draft} />
      {game.options.map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={options[option.name] ?? ""}
          onChange={(value) => change(option, value)}
        />
      ))}
      {/* A finished position has its caveat as the reason why it cannot be played. */}
      {caveat && !ending && <Aside>{caveat}</Aside>}
    </>
  );
}
