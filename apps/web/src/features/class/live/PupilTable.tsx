import type { PupilStanding, TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { IconButton } from "@/ui/Button";
import { cssVariables } from "@/ui/cssVariables";
import { Section } from "@/ui/Page";
import { PupilDialog } from "../common/PupilDialog";
import styles from "./live.module.css";

export function PupilTable({
  view: { id, pupils },
  anonymous,
}: {
  view: TeacherView;
  anonymous: boolean;
}): ReactElement {
  const [editing, setEditing] = useState<PupilStanding>();

  return (
    <Section
      title="Pupils"
      lead="Wins kept: of the times that a pupil had a winning move, how often they found one. It shows understanding better than matches won."
      empty={pupils.length === 0 && "Pupils appear here as they join."}
    >
      <table className={styles.pupilTable}>
        <thead>
          <tr>
            {["Name", "Wins kept", "Matches won"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ id: pupil, name, away, played, won, winning, kept }, at) => (
            <tr key={pupil}>
              <th scope="row">
                <bdi>{name}</bdi>
                {away && <small className={styles.away}> Away</small>}
                {!anonymous && (
                  <IconButton
                    icon="pencil"
                    label={`Rename or remove ${name}`}
                    onClick={() => setEditing(pupils[at])}
                  />
                )}
              </th>
              <td>
                <i style={cssVariables({ share: winning > 0 ? kept / winning : 0 })} />
                {kept} of {winning}
              </td>
              <td>
                {won} of {played}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {editing && (
        <PupilDialog classId={id} pupil={editing} onClose={() => setEditing(undefined)} />
      )}
    </Section>
  );
}
