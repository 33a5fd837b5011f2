import type { FirstRule } from "@lastmove/protocol";
import type { ReactElement, ReactNode } from "react";
import { useState } from "react";
import { send } from "@/data/connection/socket";
import { type MatchRequest, newKey, useNewMatch } from "@/data/connection/useNewMatch";
import { usePersisted } from "@/data/store/persisted";
import { BoardLayout } from "@/ui/BoardLayout";
import { Button } from "@/ui/Button";
import { type Alternative, Choice } from "@/ui/Choice";
import { Checkbox } from "@/ui/Field";
import { Actions, Panel } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { BotLevelField } from "@/widgets/setup/BotLevelField";
import { ClockField } from "@/widgets/setup/ClockField";
import { PartRules } from "@/widgets/setup/PartRules";
import { Preview } from "@/widgets/setup/Preview";
import { type Preferences, preferences } from "@/widgets/setup/preferences";
import styles from "@/widgets/setup/setup.module.css";
import type { Draft } from "@/widgets/setup/useDraft";
import { TogetherButton } from "@/widgets/together/TogetherButton";
import { StartBar } from "./StartBar";

const FIRST_RULES: readonly Alternative<FirstRule>[] = [
  { value: "me", label: "I do" },
  { value: "opponent", label: "They do" },
  { value: "random", label: "Random" },
  {
    value: "opponent-chooses",
    label: "They choose",
    hint: "The fair way: you set the position, and they pick a side.",
  },
];

interface Props {
  readonly draft: Draft;
  /** True until the draft is the one that the page's address asks for. */
  readonly isExample: boolean;
  readonly title?: string;
  /** On the page of fresh games: whether the draft is still as dealt, and the button for another. */
  readonly fresh?: { readonly isDealt: boolean; readonly another: ReactNode };
  /** The controls that change the draft. */
  readonly children: ReactNode;
}

/** A setup's preview, the choices of who plays and how, and the buttons that start the match. */
export function MatchForm({ draft, isExample, title, fresh, children }: Props): ReactElement {
  const { position, type } = draft;
  const { first, level, isPublic, clock } = usePersisted(preferences);
  const prefer = (change: Partial<Preferences>): void =>
    preferences.update((before) => ({ ...before, ...change }));
  const next = useNewMatch(draft.text, first, level, isPublic, clock?.initial, clock?.increment);
  const problem = draft.problem ?? position.unplayable?.message;

  /** The request that the perfect bot turned down. Another level may take it. */
  const [tooHard, setTooHard] = useState<MatchRequest>();

  function create(request: MatchRequest): void {
    next.enter(async () => {
      const ack = await send("match:create", { ...request, key: newKey() });
      // A rule that is too large to explore is refused for every bot, and then none is suggested.
      const suggestsTricky =
        !ack.ok && ack.error.code === "too-large" && ack.error.message.includes("tricky bot");
      setTooHard(suggestsTricky ? request : undefined);
      return ack;
    });
  }

  // Half of all fresh games are lost by whoever starts, so against a person the other side picks.
  function start(
    opponent: MatchRequest["opponent"],
    starts = fresh ? "opponent-chooses" : first,
  ): void {
    // A stepper does not report an invalid number, so the draft may not be what the visitor means.
    const mistyped = document.querySelector<HTMLElement>('input[aria-invalid="true"]');
    if (mistyped) mistyped.focus();
    else
      create({
        setup: position.setup,
        first: starts,
        clock,
        public: isPublic,
        opponent,
        fresh: fresh?.isDealt,
        ...(opponent === "bot" && { level }),
      });
  }
  const state = { busy: next.busy, disabled: problem !== undefined };
  return (
    <div className={styles.page}>
      <BoardLayout
        title={title ?? position.game.title}
        rule={position.rule}
        isExample={isExample}
        board={<Preview draft={draft} />}
      >
        <PartRules position={position} />
        <Panel>{children}</Panel>
        <TogetherButton draft={draft} isFresh={fresh?.isDealt === true}>
          Play a friend on this device
        </TogetherButton>
        <Panel>
          {!fresh && (
            <Choice
              label="Who starts"
              alternatives={FIRST_RULES}
              value={first}
              onChange={(rule) => prefer({ first: rule })}
            />
          )}
          <BotLevelField level={level} onChange={(name) => prefer({ level: name })} />
          <ClockField clock={clock} onChange={(chosen) => prefer({ clock: chosen })} />
          <div data-only="public">
            <Checkbox
              label="List the match, for anyone to watch"
              checked={isPublic}
              onChange={(checked) => prefer({ isPublic: checked })}
            />
          </div>
          <TextField
            label="Setup line"
            hint="All of the above as text, to type or paste."
            value={draft.text}
            onChange={type}
          />
        </Panel>
        <StartBar notice={problem ?? next.error}>
          {next.error && tooHard && (
            <Button {...state} onClick={() => create({ ...tooHard, level: "tricky" })}>
              Play the tricky bot
            </Button>
          )}
          {fresh && (
            <Actions>
              <Button tone="primary" {...state} onClick={() => start("bot", "me")}>
                Play the bot: I start
              </Button>
              <Button tone="primary" {...state} onClick={() => start("bot", "opponent")}>
                The bot starts
              </Button>
            </Actions>
          )}
          <Actions>
            {fresh?.another ?? (
              <Button tone="primary" {...state} onClick={() => start("bot")}>
                Play the bot
              </Button>
            )}
            <Button {...state} onClick={() => start("friend")}>
              Invite a friend
            </Button>
            {isPublic && (
              <Button {...state} data-only="public" onClick={() => start("anyone")}>
                Post in lobby
              </Button>
            )}
          </Actions>
        </StartBar>
      </BoardLayout>
    </div>
  );
}
