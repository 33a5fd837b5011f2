"use client";

import { usePathname } from "next/navigation";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { Notice } from "@/ui/Notice";
import { replaceAddress, useReadAddress } from "@/ui/useReadAddress";
import { ErrorPage } from "@/widgets/site/ErrorPage";
import { Reconnecting } from "@/widgets/status/ConnectionStatus";
import { PupilShell } from "./PupilShell";
import { TeacherShell } from "./TeacherShell";
import { useClass } from "./useClass";

export function ClassPage(): ReactElement {
  const id = usePathname().split("/")[2] ?? "";
  const { view, error, refresh } = useClass(id);
  const [reclaim, setReclaim] = useState<"trying" | "refused">();

  // The teacher's private link. Its secret leaves the address at once, since this page gets projected.
  useReadAddress((_, secret) => {
    if (secret === "") return;
    replaceAddress(location.pathname);
    setReclaim("trying");
    void send("class:reclaim", { id, secret }).then(async ({ ok }) => {
      await refresh();
      setReclaim(ok ? undefined : "refused");
    });
  });

  if (view === null && reclaim === "refused")
    return (
      <ErrorPage title="That private link did not work">
        A newer one may have replaced it, or the class may have ended.
      </ErrorPage>
    );
  if (view === null && reclaim === undefined)
    return (
      <ErrorPage title="You are not in this class">
        It may have ended, or its teacher may have removed you. To join a class, choose Class in the
        menu and type its code.
      </ErrorPage>
    );
  return (
    <>
      <Reconnecting />
      <Notice>{view === undefined && reclaim !== "trying" && error}</Notice>
      {view?.role === "teacher" && <TeacherShell view={view} refresh={refresh} />}
      {view?.role === "pupil" && <PupilShell view={view} refresh={refresh} />}
    </>
  );
}
