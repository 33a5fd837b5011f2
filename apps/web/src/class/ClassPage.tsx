"use client";

import dynamic from "next/dynamic";
import { usePathname } from "next/navigation";
import { type ReactElement, useEffect, useState } from "react";
import { Reconnecting } from "@/connection/Indicator";
import { send } from "@/connection/socket";
import { DeadEnd } from "@/site/DeadEnd";
import { Pupil } from "./Pupil";
import { useClass } from "./useClass";

const Teacher = dynamic(async () => (await import("./Teacher")).Teacher, { loading: () => null });

export function ClassPage(): ReactElement {
  const id = usePathname().split("/")[2] ?? "";
  const { view, refresh } = useClass(id);
  const [isReclaiming, setReclaiming] = useState(false);

  // The teacher's private link. Its secret leaves the address at once, since this page gets projected.
  useEffect(() => {
    const secret = location.hash.slice(1);
    if (secret === "") return;
    history.replaceState(null, "", location.pathname);
    setReclaiming(true);
    void send("class:reclaim", { id, secret })
      .then(refresh)
      .then(() => setReclaiming(false));
  }, [id, refresh]);

  if (view === null && !isReclaiming)
    return (
      <DeadEnd title="You are not in this class">
        It may have ended. To join one, choose Class in the menu and type its code.
      </DeadEnd>
    );
  return (
    <>
      <Reconnecting />
      {view?.role === "teacher" && <Teacher view={view} />}
      {view?.role === "pupil" && <Pupil key={view.activity?.round} view={view} refresh={refresh} />}
    </>
  );
}
