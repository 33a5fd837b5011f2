import type { Lesson } from "@lastmove/course/lesson";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { SetupPicture } from "@/boards/SetupPicture";
import { Sheet } from "@/features/learn/Sheet";
import styles from "@/features/learn/sheet.module.css";
import { ValueTable } from "@/features/learn/ValueTable";

export const metadata: Metadata = { title: "Worksheet" };

function problem({ story, setup, strip, flaws = [] }: Lesson): ReactElement {
  return (
    <div className={styles.problem}>
      <div>
        <p>{story}</p>
        {flaws.map(({ claim }) => (
          <p key={claim}>
            <b>Find the flaw:</b> “{claim}”
          </p>
        ))}
        {strip.asksValues && <ValueTable strip={strip} />}
        <p className={styles.lines}>I would go &nbsp; first / second, &nbsp; because</p>
      </div>
      <div className={styles.board}>
        <SetupPicture setup={setup} />
      </div>
    </div>
  );
}

export default function Page(): ReactElement {
  return (
    <Sheet
      title="Worksheet"
      lead="Play each game with a partner, taking turns to be the bot. Who can make sure of winning, and how?"
      other={{ href: "/learn/solutions", label: "Solutions" }}
      each={problem}
    />
  );
}
