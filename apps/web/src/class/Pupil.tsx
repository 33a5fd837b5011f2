import { readSetup } from "@lastmove/engine";
import type { FirstRule, PupilView } from "@lastmove/protocol";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { Board } from "@/boards/Board";
import { ALL_BOARDS } from "@/boards/families";
import { loadPlayer, usePlayer } from "@/connection/identity";
import { send } from "@/connection/socket";
import { LESSONS } from "@/learn/course";
import { MatchAt } from "@/match/MatchPage";
import { useTitle } from "@/site/useTitle";
import { Workbench } from "@/site/Workbench";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Actions, Aside } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import styles from "./class.module.css";

function Waiting({ title, words }: { title: string; words: string }): ReactElement {
  useTitle(title);
  return (
    <div className={styles.waiting} role="status">
      <h1>
        <bdi>{title}</bdi>
      </h1>
      <Aside>{words}</Aside>
    </div>
  );
}

/** A pupil's phone shows whatever the class is doing. */
export function Pupil({
  view,
  refresh,
}: {
  view: PupilView;
  refresh(): Promise<void>;
}): ReactElement {
  const { id, activity, setup, match, paused, revealed } = view;
  const player = usePlayer();
  const task = useTask();
  /** A finished match that the pupil has put away to play again. */
  const [putAway, setPutAway] = useState<string | null>(null);
  const start = useMemo(() => (setup === null ? undefined : readSetup(setup)), [setup]);
  // The teacher may have changed the pupil's name.
  useEffect(() => void (view && loadPlayer()), [view]);

  if (paused) return <Waiting title="Paused" words="Eyes on your teacher. Your game is kept." />;
  if (activity === null || !start?.ok)
    return (
      <Waiting
        title={`You are in, ${player?.name ?? "pupil"}`}
        words="Your teacher will start the game."
      />
    );

  const lesson = LESSONS.find(({ slug }) => slug === activity.lesson);
  const hints = revealed && lesson && (
    <details className={styles.hints}>
      <summary>Your teacher has revealed hints</summary>
      <p>{lesson.smallCase.text}</p>
      <p>{lesson.pattern}</p>
    </details>
  );

  if (match !== null && match !== putAway) {
    const again = (
      <Button tone="primary" onClick={() => setPutAway(match)}>
        Play the bot
      </Button>
    );
    return <MatchAt id={match} inClass={{ revealed, again, hints }} />;
  }

  const play = (first: FirstRule) => (): void =>
    void task.run(() => send("class:play", { id, round: activity.round, first }).finally(refresh));
  const choice = (
    <Actions>
      <Button tone="primary" busy={task.busy} onClick={play("me")}>
        I do
      </Button>
      <Button tone="primary" busy={task.busy} onClick={play("opponent")}>
        The bot
      </Button>
    </Actions>
  );
  return (
    <Workbench
      title={lesson?.title ?? start.value.game.title}
      rule={start.value.rule}
      above={hints}
      board={
        <Board
          boards={ALL_BOARDS}
          earlier={[]}
          position={start.value}
          first={0}
          caption={{ headline: "Who starts?", action: choice }}
        />
      }
    >
      <Notice>{task.error}</Notice>
    </Workbench>
  );
}
