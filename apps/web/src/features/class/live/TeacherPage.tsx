import type { Payload, TeacherView } from "@lastmove/protocol";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { classLink } from "@/data/links";
import { Persisted, usePersisted } from "@/data/store/persisted";
import { Button, DownloadLink } from "@/ui/Button";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { Dialog } from "@/ui/Dialog";
import { Notice } from "@/ui/Notice";
import { Page, Section } from "@/ui/Page";
import { Actions, Aside } from "@/ui/Panel";
import { ShareLink } from "@/ui/ShareLink";
import { Toggles } from "@/ui/Toggles";
import { useTask } from "@/ui/useTask";
import { reachableOrigin } from "../common/reachableOrigin";
import { ActivityDialog } from "./ActivityDialog";
import { BoardGrid } from "./BoardGrid";
import { CommonMistake } from "./CommonMistake";
import { Invitation } from "./Invitation";
import styles from "./live.module.css";
import { PupilTable } from "./PupilTable";

const SWITCHES = [
  { value: "paused", label: "Pause all" },
  { value: "revealed", label: "Reveal hints" },
  { value: "locked", label: "Lock class" },
  { value: "anonymous", label: "Hide names" },
] as const;

const hidesNames = new Persisted<boolean>("hides-names", (stored) => stored === true);

type Switch = (typeof SWITCHES)[number]["value"];

export function TeacherPage({ view }: { view: TeacherView }): ReactElement {
  const { id, activity } = view;
  const router = useRouter();
  const task = useTask();
  const [dialog, setDialog] = useState<"activity" | "delete" | "link" | { secret: string }>();
  const anonymous = usePersisted(hidesNames);
  const close = (): void => {
    setDialog(undefined);
    task.clearError();
  };
  const isOn = { ...view, anonymous };

  function toggle(on: readonly Switch[]): void {
    const changed = SWITCHES.find(({ value }) => on.includes(value) !== isOn[value])?.value;
    if (changed === "anonymous") hidesNames.update((was) => !was);
    else if (changed !== undefined)
      void task.run(() => send("class:set", { id, [changed]: !view[changed] }));
  }

  const round = (swap: Payload<"class:round">["swap"]) => (): void =>
    void task.run(() => send("class:round", { id, after: activity?.round ?? 0, swap }));

  const makeLink = (): Promise<boolean> =>
    task.run(async () => {
      const ack = await send("class:link", { id });
      if (ack.ok) setDialog(ack);
      return ack;
    });

  return (
    <Page title="Your class">
      <Invitation view={view} />
      <div className={styles.controls}>
        <Actions>
          <Button tone="primary" onClick={() => setDialog("activity")}>
            {activity ? "Change activity" : "Choose an activity"}
          </Button>
          {activity?.mode === "pairs" && (
            <>
              <Button busy={task.busy} data-acts-on={activity.round} onClick={round("seats")}>
                Swap seats
              </Button>
              <Button busy={task.busy} data-acts-on={activity.round} onClick={round("partners")}>
                New partners
              </Button>
            </>
          )}
        </Actions>
        <Toggles
          label="The class"
          options={SWITCHES}
          chosen={SWITCHES.map(({ value }) => value).filter((value) => isOn[value])}
          onChange={toggle}
        />
      </div>
      <Notice>{dialog === undefined && task.error}</Notice>
      {activity && <BoardGrid view={view} anonymous={anonymous} />}
      {view.stumble && <CommonMistake {...view.stumble} />}
      <PupilTable view={view} anonymous={anonymous} />
      <Section title="Afterwards">
        <Actions>
          <DownloadLink href={`/api/classes/${id}/results.csv`} download>
            Download results
          </DownloadLink>
          <Button onClick={() => setDialog("link")}>Private link</Button>
          <Button onClick={() => setDialog("delete")}>Delete the class</Button>
        </Actions>
      </Section>

      <ActivityDialog
        id={id}
        after={activity?.round ?? 0}
        isOpen={dialog === "activity"}
        onClose={close}
      />
      {dialog === "link" && (
        <Dialog title="Is the projector off?" onClose={close} onSubmit={makeLink}>
          <Aside>
            Whoever sees the link can become this class's teacher. Making one ends every earlier
            link, and shuts out every other teacher: those who came by a link, and whoever opened
            the class, if that was not you. They can get back in only by the new link.
          </Aside>
          <Notice>{task.error}</Notice>
          <Button type="submit" tone="primary" busy={task.busy}>
            Show a new link
          </Button>
        </Dialog>
      )}
      {typeof dialog === "object" && (
        <Dialog title="Your way back in" onClose={close}>
          <ShareLink
            label="Private link"
            path={`${reachableOrigin(view)}${classLink(id)}#${dialog.secret}`}
          >
            Whoever opens this becomes this class's teacher, so keep it off the projector. It
            replaces any earlier link.
          </ShareLink>
        </Dialog>
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title="Delete the class?"
          cancelLabel="Keep it"
          confirmLabel="Delete for good"
          task={task}
          onClose={close}
          onConfirm={async () =>
            (await task.run(() => send("class:delete", { id }))) && router.push("/class")
          }
        >
          <Aside>
            Its list of pupils, its matches and its results all go. This cannot be undone.
          </Aside>
        </ConfirmDialog>
      )}
    </Page>
  );
}
