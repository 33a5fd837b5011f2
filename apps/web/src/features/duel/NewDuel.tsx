"use client";

import { FRESH, type FreshLevel, GAMES } from "@lastmove/engine";
import Link from "next/link";
import { type ReactElement, useState } from "react";
import { usePlayer } from "@/data/connection/identity";
import { useNewDuel } from "@/data/connection/useNewDuel";
import { TOGETHER_LINK } from "@/data/links";
import { Button, ButtonLink } from "@/ui/Button";
import { type Alternative, Choice } from "@/ui/Choice";
import { Checkbox } from "@/ui/Field";
import { type GameName, GameSelect } from "@/ui/GameSelect";
import { Notice } from "@/ui/Notice";
import { Aside, Panel } from "@/ui/Panel";
import { useReadAddress } from "@/ui/useReadAddress";
import { PlaySomeoneButton } from "@/widgets/duel/PlaySomeoneButton";
import { LADDER_CHOICES } from "@/widgets/setup/BotLevelField";
import { FRESH_LEVEL_CHOICES } from "@/widgets/setup/FreshFields";
import { allowsListing } from "@/widgets/setup/listing";
import styles from "./duel.module.css";
import { HowItWorks } from "./HowItWorks";

const OPPONENTS = [
  { value: "friend", label: "A friend" },
  { value: "bot", label: "A bot" },
] as const;
const DUEL_GAMES: readonly GameName[] = [FRESH, ...GAMES.filter((game) => !game.needsVetting)];
const LEVELS: readonly Alternative<FreshLevel | undefined>[] = [
  { value: undefined, label: "Automatic", hint: "The rule gets harder as ratings rise." },
  ...FRESH_LEVEL_CHOICES,
];
const BOTS: readonly GameName[] = [{ name: "", title: "One of your strength" }, ...LADDER_CHOICES];

/** The form for a duel with a friend or a bot. */
export function NewDuel(): ReactElement {
  const player = usePlayer();
  const [opponent, setOpponent] = useState<"friend" | "bot">("friend");
  const [game, setGame] = useState<string>(FRESH.name);
  const [freshLevel, setFreshLevel] = useState<FreshLevel>();
  const [bot, setBot] = useState("");
  const [wantsRated, setWantsRated] = useState<boolean>();
  useReadAddress((query) => setOpponent(query.has("bot") ? "bot" : "friend"));
  const [isBot, isFresh] = [opponent === "bot", game === FRESH.name];
  const hasAccount = player?.username !== undefined;
  // A friend may have no account, and could not then accept.
  const rated = hasAccount && (wantsRated ?? isBot);
  const next = useNewDuel(opponent, game, freshLevel, bot, rated);

  const start = (): void =>
    next.start({
      opponent,
      game,
      rated,
      public: allowsListing(),
      ...(isFresh && { freshLevel }),
      ...(isBot && bot !== "" && { level: bot }),
    });

  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <h1>Start a duel</h1>
        <Panel>
          <Choice
            label="Against"
            alternatives={OPPONENTS}
            value={opponent}
            onChange={setOpponent}
          />
          {isBot && (
            <GameSelect
              label="Which bot"
              games={BOTS}
              name={bot}
              onChange={({ name }) => setBot(name)}
            />
          )}
          <GameSelect games={DUEL_GAMES} name={game} onChange={({ name }) => setGame(name)} />
          {isFresh && (
            <Choice
              label="Level"
              alternatives={LEVELS}
              value={freshLevel}
              onChange={setFreshLevel}
            />
          )}
          <div className={styles.rated}>
            {hasAccount && (
              <Checkbox
                label={isBot ? "Rated" : "Rated (your friend needs an account)"}
                checked={rated}
                onChange={setWantsRated}
              />
            )}
            {player !== undefined && !hasAccount && (
              <Aside>
                Not rated. For a rating,{" "}
                <Link href="/account?form=sign-up" prefetch={false}>
                  create an account
                </Link>
                .
              </Aside>
            )}
          </div>
          <Notice>{next.error}</Notice>
          <Button tone="primary" busy={next.busy} onClick={start}>
            {isBot ? "Duel the bot" : "Invite a friend"}
          </Button>
        </Panel>
        <PlaySomeoneButton tone="plain">Or play someone online</PlaySomeoneButton>
        <ButtonLink href={TOGETHER_LINK} prefetch={false}>
          Or play a friend on this device
        </ButtonLink>
      </div>
      <HowItWorks />
    </div>
  );
}
