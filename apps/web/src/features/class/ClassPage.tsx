"use client";

import { usePathname } from "next/navigation";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { Notice } from "@/ui/Notice";
import { onDemand } from "@/ui/onDemand";
import { replaceAddress, useReadAddress } from "@/ui/useReadAddress";
import { ErrorPage } from "@/widgets/site/ErrorPage";
import { Reconnecting } from "@/widgets/status/ConnectionStatus";
import { invitationIn } from "./common/invitation-link";
import { Elsewhere, NotInClass } from "./Outside";
import { PupilShell } from "./PupilShell";
import { TeacherShell } from "./TeacherShell";
import { useClass } from "./useClass";

const AcceptInvitation = onDemand(
  async () => (await import("./settings/AcceptInvitation")).AcceptInvitation,
);

export function ClassPage(): ReactElement {
  const id = usePathname().split("/")[2] ?? "";
  const { view, error, refresh } = useClass(id);
  const [reclaim, setReclaim] = useState<"trying" | "refused">();
  const [invitation, setInvitation] = useState<string>();

  useReadAddress((_, fragment) => {
    setInvitation(invitationIn(fragment));
    if (fragment === "" || invitationIn(fragment) !== undefined) return;
    // The teacher's private link. Its secret leaves the address at once, since this page gets projected.
    replaceAddress(location.pathname);
    setReclaim("trying");
    void send("class:reclaim", { id, secret: fragment }).then(async ({ ok }) => {
      await refresh();
      setReclaim(ok ? undefined : "refused");
    });
  });

  function content(): ReactElement | null {
    if (view === undefined) return <Notice>{reclaim !== "trying" && error}</Notice>;
    if (invitation !== undefined)
      return (
        <AcceptInvitation
          id={id}
          secret={invitation}
          isTeacher={view.role === "teacher"}
          onDone={async () => {
            await refresh();
            replaceAddress(location.pathname);
            setInvitation(undefined);
          }}
        />
      );
    if (view.role === "teacher") return <TeacherShell view={view} refresh={refresh} />;
    if (view.role === "pupil") return <PupilShell view={view} refresh={refresh} />;
    if (reclaim === "trying") return null;
    if (reclaim === "refused")
      return (
        <ErrorPage title="That private link did not work">
          A newer one may have replaced it, or the class may have ended.
        </ErrorPage>
      );
    return view.role === "elsewhere" ? <Elsewhere id={id} refresh={refresh} /> : <NotInClass />;
  }

  return (
    <>
      <Reconnecting />
      {content()}
    </>
  );
}
