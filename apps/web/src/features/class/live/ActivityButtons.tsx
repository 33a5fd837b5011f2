import type { Payload, TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { Button, IconButton } from "@/ui/Button";
import type { Task } from "@/ui/useTask";
import { gamesUnderWay } from "./arena/stage";
import styles from "./live.module.css";

export type Form = "activity" | "question" | "arena";

interface Props {
  readonly view: TeacherView;
  /** The class's latest round, which `view` lacks while an earlier day's lesson is put away. */
  readonly round: number;
  readonly task: Task;
  readonly isArenaOn: boolean;
  onOpen(form: Form): void;
}

/** What the teacher can start or end next. */
export function ActivityButtons({ view, round, task, isArenaOn, onOpen }: Props): ReactElement {
  const { id, activity } = view;
  const onRound = { busy: task.busy, "data-acts-on": round };

  const nextRound = (swap: Payload<"class:round">["swap"]) => (): void =>
    void task.run(() => send("class:round", { id, after: round, swap }));

  function startArena(): void {
    // One slip must not call off the whole class's games, so then the form comes first.
    if (gamesUnderWay(view) > 0) onOpen("arena");
    else void task.run(() => send("class:start", { id, after: round, mode: "arena" }));
  }

  return (
    <div className={styles.buttons}>
      <Button tone={activity ? "plain" : "primary"} onClick={() => onOpen("activity")}>
        {activity ? "Change activity" : "Choose an activity"}
      </Button>
      {activity?.mode === "pairs" && (
        <>
          <Button {...onRound} onClick={nextRound("seats")}>
            Swap seats
          </Button>
          <Button {...onRound} onClick={nextRound("partners")}>
            New partners
          </Button>
        </>
      )}
      <Button onClick={() => onOpen("question")}>Ask the room</Button>
      {isArenaOn ? (
        <Button {...onRound} onClick={() => task.run(() => send("class:stop", { id, round }))}>
          End arena
        </Button>
      ) : (
        <span>
          <Button {...onRound} onClick={startArena}>
            Start an arena
          </Button>
          <IconButton icon="pencil" label="Arena options" onClick={() => onOpen("arena")} />
        </span>
      )}
    </div>
  );
}
