import { LONGEST_TITLE, type TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { Button } from "@/ui/Button";
import { type GameName, GameSelect } from "@/ui/GameSelect";
import { Notice } from "@/ui/Notice";
import { Aside, Panel } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { useTask } from "@/ui/useTask";
import styles from "../common/forms.module.css";
import { deviceTimeZone } from "../common/time-zones";

/** Browsers differ in which of a zone's names they list, so the present one is added. */
function zonesWith(present: string): GameName[] {
  return [...new Set([present, "UTC", ...Intl.supportedValuesOf("timeZone")])]
    .sort()
    .map((name) => ({ name, title: name.replaceAll("_", " ") }));
}

export function AboutClass({
  view,
  refresh,
}: {
  view: TeacherView;
  refresh(): Promise<unknown>;
}): ReactElement {
  /** Only what has been edited, so that saving does not undo a colleague's change to the other. */
  const [draft, setDraft] = useState<{ title?: string; timeZone?: string }>({});
  const [saved, setSaved] = useState<typeof draft>();
  const { title = view.title ?? "", timeZone = view.timeZone ?? deviceTimeZone() ?? "UTC" } = draft;
  const task = useTask(title, timeZone);

  async function save(): Promise<void> {
    const change = {
      title: draft.title === undefined ? undefined : draft.title.trim() || null,
      timeZone: view.timeZone === null ? timeZone : draft.timeZone,
    };
    if (await task.run(() => send("class:set", { id: view.id, ...change }).finally(refresh)))
      setSaved(draft);
  }

  return (
    <Panel title="This class">
      <form
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <TextField
          label="Title"
          hint="Pupils see it, and it is printed on their cards."
          autoCapitalize="sentences"
          maxLength={LONGEST_TITLE}
          value={title}
          onChange={(typed) => setDraft({ ...draft, title: typed })}
        />
        <GameSelect
          label="Time zone"
          games={zonesWith(timeZone)}
          name={timeZone}
          onChange={({ name }) => setDraft({ ...draft, timeZone: name })}
        />
        <Aside>Due dates, and the dates in the download, are in this time zone.</Aside>
        <Notice>{task.error}</Notice>
        <Button type="submit" tone="primary" busy={task.busy} aria-live="polite">
          {saved === draft ? "Saved" : "Save"}
        </Button>
      </form>
    </Panel>
  );
}
