import type { FreshLevel } from "@lastmove/engine";
import { counted } from "@lastmove/engine";
import { CLASS_ARENA, type TeacherView, type TimeControl } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { Choice } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { Checkbox, Field } from "@/ui/Field";
import { Stepper } from "@/ui/Stepper";
import { useTask } from "@/ui/useTask";
import { ClockField } from "@/widgets/setup/ClockField";
import { FRESH_LEVEL_CHOICES } from "@/widgets/setup/FreshFields";
import { SetupChooser } from "../../common/SetupChooser";
import { StartButton } from "../../common/StartButton";
import { useSetupChoice } from "../../common/useSetupChoice";
import { gamesUnderWay } from "./stage";

const GAMES = [
  { value: true, label: "Fresh games", hint: "Rules that nobody has seen before." },
  { value: false, label: "My choice" },
] as const;

interface Props {
  readonly view: TeacherView;
  readonly isOpen: boolean;
  onClose(): void;
}

export function ArenaDialog({ view, isOpen, onClose }: Props): ReactElement | null {
  const [minutes, setMinutes] = useState<number>(CLASS_ARENA.minutes.usual);
  const [clock, setClock] = useState<TimeControl | undefined>(CLASS_ARENA.clock);
  const [isFresh, setFresh] = useState(true);
  const [freshLevel, setFreshLevel] = useState<FreshLevel>(1);
  const [varies, setVaries] = useState(true);
  const choice = useSetupChoice();
  const task = useTask(isFresh, choice.draft.text, varies);
  const underWay = gamesUnderWay(view);

  async function start(): Promise<void> {
    const games = isFresh
      ? { freshLevel }
      : { setups: varies ? choice.variants() : [choice.draft.position.setup] };
    const arena = { id: view.id, after: view.activity?.round ?? 0, minutes, clock, ...games };
    if (await task.run(() => send("class:start", { ...arena, mode: "arena" }))) onClose();
  }

  // It stays mounted while closed, so that it reopens as it was left.
  if (!isOpen) return null;
  return (
    <Dialog title="Arena" onClose={onClose} onSubmit={start}>
      <p>
        Pupils play one partner after another until time is up.{" "}
        {underWay > 0 && <b>{`Starting it calls off ${counted(underWay, "unfinished game")}.`}</b>}
      </p>
      <Field label="Minutes">
        <Stepper
          label="Minutes"
          value={BigInt(minutes)}
          least={BigInt(CLASS_ARENA.minutes.least)}
          most={BigInt(CLASS_ARENA.minutes.most)}
          onChange={(value) => setMinutes(Number(value))}
        />
      </Field>
      <Choice label="Games" alternatives={GAMES} value={isFresh} onChange={setFresh} />
      {isFresh ? (
        <Choice
          label="Level"
          alternatives={FRESH_LEVEL_CHOICES}
          value={freshLevel}
          onChange={setFreshLevel}
        />
      ) : (
        <>
          <SetupChooser choice={choice} />
          <Checkbox label="Different numbers for each game" checked={varies} onChange={setVaries} />
        </>
      )}
      <ClockField isRequired clock={clock} onChange={setClock} />
      <StartButton choice={isFresh ? undefined : choice} task={task}>
        Start the arena
      </StartButton>
    </Dialog>
  );
}
