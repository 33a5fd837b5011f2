import type { PupilStanding } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { Button, IconButton } from "@/ui/Button";
import styles from "./register.module.css";

interface Props {
  readonly caption: string;
  readonly pupils: readonly PupilStanding[];
  onChoose(what: "name" | "card", pupil: number): void;
}

export function PupilList({ caption, pupils, onChoose }: Props): ReactElement {
  return (
    <table className={styles.pupils}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th>No.</th>
          <th>Name</th>
          <th>Card</th>
        </tr>
      </thead>
      <tbody>
        {pupils.map(({ number, name, hasCard, away }) => (
          <tr key={number}>
            <td>{number}</td>
            <th scope="row">
              <div>
                <span>
                  <bdi translate="no">{name}</bdi>
                  {away && <small> Away</small>}
                </span>
                <IconButton
                  icon="pencil"
                  label={`Rename or remove ${name}`}
                  onClick={() => onChoose("name", number)}
                />
              </div>
            </th>
            <td>
              <Button
                tone={hasCard ? "quiet" : "plain"}
                aria-label={`${hasCard ? "Has a card" : "Give a card"}: ${name}`}
                onClick={() => onChoose("card", number)}
              >
                {hasCard ? "Has a card" : "Give a card"}
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
