import {
  type AmountChoice,
  type Amounts,
  includes,
  largest,
  members,
  sizeOf,
} from "@lastmove/engine";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "@/ui/Button";
import { cssVariables } from "@/ui/cssVariables";
import { Stepper } from "@/ui/Stepper";
import { type Controls, MarkBadge, MoveHotspot, useControls } from "./controls";
import styles from "./counter.module.css";

const MOST_CHIPS = 10;

interface Props {
  readonly value: bigint;
  readonly name: string;
  readonly verb: "Take" | "Add";
  readonly choice: AmountChoice;
}

/** A number too large to draw, with a stepper and a field for the amount to change it by. */
export function Counter({ value, name, verb, choice }: Props): ReactElement {
  const controls = useControls();
  const count = sizeOf(choice.amounts);
  return (
    <LargeNumber value={value} name={name}>
      {count <= MOST_CHIPS && (
        <div
          className={styles.chips}
          style={cssVariables({ across: Number(count > 5n ? (count + 1n) / 2n : count) })}
        >
          {[...members(choice.amounts)].map((amount) => (
            <span
              key={amount}
              data-previewed={controls?.previewed === choice.move(amount) || undefined}
            >
              {`${verb === "Take" ? "−" : "+"}${amount}`}
              <MoveHotspot move={choice.move(amount)} />
            </span>
          ))}
        </div>
      )}
      <div className={styles.entry}>
        {controls && count > 0n && (
          <AmountEntry key={value} name={name} verb={verb} choice={choice} controls={controls} />
        )}
      </div>
    </LargeNumber>
  );
}

interface LargeNumberProps extends Pick<Props, "value" | "name"> {
  readonly isPicked?: boolean;
  /** The way to change it. */
  readonly children: ReactNode;
}

export function LargeNumber({ value, name, isPicked, children }: LargeNumberProps): ReactElement {
  return (
    <div
      className={styles.counter}
      data-piece
      data-picked={isPicked || undefined}
      style={cssVariables({ digits: `${value}`.length })}
    >
      <span className={styles.name}>{name}</span>
      <span key={value} className={styles.value}>
        {`${value}`}
      </span>
      {children}
    </div>
  );
}

function neighbour(amounts: Amounts, amount: bigint, direction: -1n | 1n): bigint {
  if (includes(amounts, amount + direction)) return amount + direction;
  const next =
    direction > 0n
      ? amounts.find(({ low }) => low > amount)?.low
      : amounts.findLast(({ high }) => high < amount)?.high;
  return next ?? amount;
}

function AmountEntry({
  name,
  verb,
  choice,
  controls,
}: Omit<Props, "value"> & { controls: Controls }): ReactElement {
  const least = choice.amounts[0]?.low ?? 1n;
  const [amount, setAmount] = useState(least);
  // Stays set until the next valid entry, so that a mistyped amount never plays the one before it.
  const [isMistyped, setMistyped] = useState(false);
  const move = choice.move(amount);
  const isLegal = !isMistyped && includes(choice.amounts, amount);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (isLegal) controls.press(move);
      }}
    >
      <Stepper
        label={`Amount for ${name}`}
        value={amount}
        least={least}
        most={largest(choice.amounts)}
        step={(direction) => neighbour(choice.amounts, amount, direction)}
        onTyping={(typed) => {
          setMistyped(typed === undefined);
          if (typed === undefined) controls.preview(undefined);
          else if (!includes(choice.amounts, typed)) controls.preview(choice.move(typed));
        }}
        onChange={(next) => {
          setAmount(next);
          controls.preview(choice.move(next));
        }}
      />
      <Button type="submit" tone="primary" disabled={!isLegal} data-move={move}>
        {verb}
        <MarkBadge mark={isLegal ? controls.markOf(move) : undefined} />
      </Button>
      {!isLegal && !isMistyped && (
        <small role="alert" className="visually-hidden">
          {controls.describe(move)}
        </small>
      )}
    </form>
  );
}
