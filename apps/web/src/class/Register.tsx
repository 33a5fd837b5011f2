import { LONGEST_NAME, type TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { send } from "@/connection/socket";
import { Section } from "@/lists/Page";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Actions } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { useTask } from "@/ui/useTask";
import { variables } from "@/ui/variables";
import styles from "./class.module.css";

export function Register({
  view: { id, pupils },
  anonymous,
}: {
  view: TeacherView;
  anonymous: boolean;
}): ReactElement {
  const [editing, setEditing] = useState<{ pupil: string; name: string }>();
  const task = useTask();
  const apply = async (change: { name?: string; remove?: true }): Promise<void> => {
    if (
      editing &&
      (await task.run(() => send("class:pupil", { id, pupil: editing.pupil, ...change })))
    )
      setEditing(undefined);
  };

  return (
    <Section
      title="Pupils"
      lead="Wins kept: of the times that a pupil had a winning move, how often they found one. It shows understanding better than matches won."
      empty={pupils.length === 0 && "Pupils appear here as they join."}
    >
      <table className={styles.register}>
        <thead>
          <tr>
            {["Name", "Wins kept", "Matches won"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ id: pupil, name, played, won, winning, kept }, at) => (
            <tr key={pupil}>
              <th scope="row">
                <bdi>{anonymous ? `Pupil ${at + 1}` : name}</bdi>
                {!anonymous && (
                  <IconButton
                    icon="pencil"
                    label={`Rename or remove ${name}`}
                    onClick={() => setEditing({ pupil, name })}
                  />
                )}
              </th>
              <td>
                <i style={variables({ share: winning > 0 ? kept / winning : 0 })} />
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
        <Dialog
          title="This pupil"
          onClose={() => {
            setEditing(undefined);
            task.forget();
          }}
          onSubmit={() => apply({ name: editing.name })}
        >
          <TextField
            label="Name"
            hint="The pupil cannot change a name that you give."
            maxLength={LONGEST_NAME}
            value={editing.name}
            onChange={(name) => setEditing({ ...editing, name })}
          />
          <Notice>{task.error}</Notice>
          <Actions>
            <Button type="submit" tone="primary" busy={task.busy}>
              Rename
            </Button>
            <Button busy={task.busy} onClick={() => apply({ remove: true })}>
              Remove for good
            </Button>
          </Actions>
        </Dialog>
      )}
    </Section>
  );
}
