import type { TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { usePersisted } from "@/data/store/persisted";
import { Toggles } from "@/ui/Toggles";
import type { Task } from "@/ui/useTask";
import { hidesNames } from "../common/hidesNames";

const SWITCHES = [
  { value: "paused", label: "Pause all" },
  { value: "revealed", label: "Reveal hints" },
  { value: "locked", label: "Lock class" },
  { value: "anonymous", label: "Hide names" },
] as const;

type Switch = (typeof SWITCHES)[number]["value"];

interface Props {
  readonly view: TeacherView;
  readonly task: Task;
  readonly only?: readonly Switch[];
}

export function Switches({ view, task, only }: Props): ReactElement {
  const isOn = { ...view, anonymous: usePersisted(hidesNames) };
  const options = SWITCHES.filter(({ value }) => only?.includes(value) ?? true);

  function toggle(on: readonly Switch[]): void {
    const changed = options.find(({ value }) => on.includes(value) !== isOn[value])?.value;
    if (changed === "anonymous") hidesNames.update((was) => !was);
    else if (changed !== undefined)
      void task.run(() => send("class:set", { id: view.id, [changed]: !view[changed] }));
  }

  return (
    <Toggles
      label="The class"
      options={options}
      chosen={options.map(({ value }) => value).filter((value) => isOn[value])}
      onChange={toggle}
    />
  );
}
