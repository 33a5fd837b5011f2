import {
  LONGEST_CLOCK,
  LONGEST_INCREMENT,
  SHORTEST_CLOCK,
  type TimeControl,
} from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { Choice } from "@/ui/Choice";
import { Field } from "@/ui/Field";
import { Stepper } from "@/ui/Stepper";
import { clockWords } from "@/widgets/match/words";

const PRESETS: readonly TimeControl[] = [
  { initial: 60, increment: 0 },
  { initial: 180, increment: 2 },
  { initial: 600, increment: 5 },
];

export function ClockField({
  clock,
  isRequired,
  onChange,
}: {
  clock: TimeControl | undefined;
  isRequired?: boolean;
  onChange(clock: TimeControl | undefined): void;
}): ReactElement {
  const [isOwn, setOwn] = useState(false);
  const preset = PRESETS.find(
    ({ initial, increment }) => initial === clock?.initial && increment === clock.increment,
  );
  const chosen = clock === undefined ? "off" : isOwn ? "own" : (preset ?? "own");

  // The fields stay, though what is typed in them may pass through a preset.
  function adjust(next: TimeControl): void {
    setOwn(true);
    onChange(next);
  }

  return (
    <>
      <Choice<TimeControl | "off" | "own">
        label="Clock"
        value={chosen}
        alternatives={[
          ...(isRequired ? [] : [{ value: "off" as const, label: "Off" }]),
          ...PRESETS.map((value) => ({
            value,
            label: `${value.initial / 60}+${value.increment}`,
            hint: `${clockWords(value)}.`,
          })),
          { value: "own", label: "Other" },
        ]}
        onChange={(value) => {
          setOwn(value === "own");
          onChange(
            value === "off"
              ? undefined
              : value === "own"
                ? (clock ?? { initial: 30, increment: 3 })
                : value,
          );
        }}
      />
      {chosen === "own" && clock && (
        <Field label="Seconds each, and added per move">
          <Stepper
            label="Seconds each"
            value={BigInt(clock.initial)}
            least={BigInt(SHORTEST_CLOCK)}
            most={BigInt(LONGEST_CLOCK)}
            onChange={(value) => adjust({ ...clock, initial: Number(value) })}
          />
          <Stepper
            label="Seconds added per move"
            value={BigInt(clock.increment)}
            least={0n}
            most={BigInt(LONGEST_INCREMENT)}
            onChange={(value) => adjust({ ...clock, increment: Number(value) })}
          />
        </Field>
      )}
    </>
  );
}
