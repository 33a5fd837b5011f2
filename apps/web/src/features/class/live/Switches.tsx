import type { TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { Persisted, usePersisted } from "@/data/store/persisted";
import { Toggles } from "@/ui/Toggles";
import type { Task } from "@/ui/useTask";

const SWITCHES = [
  { value: "paused", label: "Pause all" },
  { value: "revealed", label: "Reveal hints" },
  { value: "locked", label: "Lock class" },
  { value: "anonymous", label: "Hide names" },
] as const;

type Switch = (typeof SWITCHES)[number]["value"];

/** Kept by the device, since it is the one on the projector that hides them. */
export const hidesNames = new Persisted<boolean>("hides-names", (stored) => stored === true);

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
