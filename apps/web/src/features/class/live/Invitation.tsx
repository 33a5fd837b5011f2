import { counted } from "@lastmove/engine";
import type { TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { QrCode } from "@/ui/QrCode";
import { isLocal } from "@/ui/ShareLink";
import { reachableOrigin } from "../common/reachableOrigin";
import styles from "./live.module.css";

/** What the projector shows while pupils come in. It shrinks once an activity is on. */
export function Invitation({ view }: { view: TeacherView }): ReactElement {
  const { id, code, pupils, addresses, activity, question, locked } = view;
  const [wantsLarge, setLarge] = useState<boolean>();
  const [other, setOther] = useState(0);
  const isLarge = wantsLarge ?? (activity === null && question === null);
  const origin = other > 0 ? (addresses[other % addresses.length] ?? "") : reachableOrigin(view);
  const present = pupils.filter(({ away }) => !away).length;
  return (
    <section
      className={styles.invitation}
      data-large={isLarge || undefined}
      aria-label="How to join"
    >
      <QrCode text={`${origin}/class#${id}`} />
      <div>
        <p>
          Scan, or go to <b>{origin.replace("http://", "")}/class</b> and type
        </p>
        <p className={styles.code} translate="no" data-code>
          {code.slice(0, 3)} {code.slice(3)}
        </p>
        <p role="status">
          {present < pupils.length && `${present} of `}
          {counted(pupils.length, "pupil")} in{locked && "; the class is locked"}
        </p>
        <Notice>
          {isLocal(new URL(origin)) &&
            "Phones cannot reach this address. Start the server with --lan."}
        </Notice>
        <Button onClick={() => setLarge(!isLarge)}>{isLarge ? "Smaller" : "Larger"}</Button>
        {isLocal(location) && addresses.length > 1 && (
          <Button tone="quiet" onClick={() => setOther(other + 1)}>
            Try another address
          </Button>
        )}
      </div>
    </section>
  );
}
