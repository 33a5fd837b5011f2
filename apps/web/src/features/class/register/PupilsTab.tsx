import { counted } from "@lastmove/engine";
import type { PupilCard, TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { onDemand } from "@/ui/onDemand";
import { Page } from "@/ui/Page";
import { Actions, Aside } from "@/ui/Panel";
import { useReadAddress } from "@/ui/useReadAddress";
import { useTitle } from "@/ui/useTitle";
import { PupilDialog } from "../common/PupilDialog";
import { pushQuery } from "../common/QueryLink";
import { CardSheet } from "./CardSheet";
import { type Enrolled, EnrolledNews } from "./EnrolledNews";
import { MergeDialog } from "./MergeDialog";
import { PupilCardDialog } from "./PupilCardDialog";
import { PupilList } from "./PupilList";
import styles from "./register.module.css";
import { ShowCardsDialog } from "./ShowCardsDialog";

const EnrolDialog = onDemand(async () => (await import("./EnrolDialog")).EnrolDialog);

type OpenDialog =
  | { readonly is: "enrol" | "merge" }
  | { readonly is: "cards"; readonly pupils?: number[] }
  | { readonly is: "name" | "card"; readonly pupil: number };

/** The class's register. No card's code is fetched until it is asked for, since this page gets projected. */
export function PupilsTab({
  view,
  refresh,
}: {
  view: TeacherView;
  refresh(): Promise<unknown>;
}): ReactElement {
  const { id, pupils } = view;
  const [dialog, setDialog] = useState<OpenDialog>();
  /** Kept here, so that closing the dialog by mistake loses nothing. */
  const [typed, setTyped] = useState("");
  const [enrolled, setEnrolled] = useState<Enrolled>();
  const [cards, setCards] = useState<readonly PupilCard[]>();
  useReadAddress((query) => query.get("show") === "cards" || setCards(undefined));
  useTitle(cards ? "Cards" : "Pupils");
  const close = (): void => setDialog(undefined);
  const chosen = pupils.find(
    ({ number }) => dialog && "pupil" in dialog && number === dialog.pupil,
  );

  function show(shown: readonly PupilCard[]): void {
    // A step in the history, so that Back hides them.
    pushQuery({ tab: "pupils", show: "cards" });
    setCards(shown);
    setEnrolled(undefined);
    close();
    void refresh();
  }

  function onEnrolled(added: Enrolled): void {
    setEnrolled(added);
    setTyped("");
    close();
  }

  if (cards)
    return <CardSheet view={view} cards={cards} onHide={() => pushQuery({ tab: "pupils" })} />;
  return (
    <div className={styles.register}>
      <Page title="Pupils">
        <Actions>
          <Button tone="primary" onClick={() => setDialog({ is: "enrol" })}>
            Add pupils
          </Button>
          {pupils.length > 0 && (
            <Button onClick={() => setDialog({ is: "cards" })}>Print cards</Button>
          )}
          {pupils.length > 1 && (
            <Button onClick={() => setDialog({ is: "merge" })}>Merge two pupils</Button>
          )}
        </Actions>
        {enrolled && (
          <EnrolledNews
            enrolled={enrolled}
            classSize={pupils.length}
            onPrint={(numbers) => setDialog({ is: "cards", pupils: numbers })}
          />
        )}
        {pupils.length === 0 ? (
          <Aside>
            Add your list of names, and each pupil gets a card that signs them in on any device,
            week after week. Pupils who join with the class code appear here too.
          </Aside>
        ) : (
          <PupilList
            caption={counted(pupils.length, "pupil")}
            pupils={pupils}
            onChoose={(is, pupil) => setDialog({ is, pupil })}
          />
        )}

        {dialog?.is === "enrol" && (
          <EnrolDialog
            id={id}
            text={typed}
            refresh={refresh}
            onChange={setTyped}
            onEnrolled={onEnrolled}
            onClose={close}
          />
        )}
        {dialog?.is === "cards" && (
          <ShowCardsDialog id={id} pupils={dialog.pupils} onShow={show} onClose={close} />
        )}
        {dialog?.is === "merge" && <MergeDialog view={view} refresh={refresh} onClose={close} />}
        {dialog?.is === "name" && chosen && (
          <PupilDialog classId={id} pupil={chosen} onClose={close} />
        )}
        {dialog?.is === "card" && chosen && (
          <PupilCardDialog id={id} pupil={chosen} onShow={show} onClose={close} />
        )}
      </Page>
    </div>
  );
}
