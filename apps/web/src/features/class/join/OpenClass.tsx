import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { newKey } from "@/data/connection/useNewMatch";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Aside, Panel } from "@/ui/Panel";
import { deviceTimeZone } from "../common/time-zones";
import { useEnter } from "./useEnter";

export function OpenClass(): ReactElement {
  const { busy, error, enter } = useEnter();
  const open = (): void =>
    enter(() => send("class:open", { key: newKey(), timeZone: deviceTimeZone() }));
  return (
    <Panel title="For teachers">
      <Aside>
        Pupils join on their phones, with no accounts. You choose what they play, and see who has
        understood.
      </Aside>
      <Notice>{error}</Notice>
      <Button busy={busy} onClick={open}>
        Open a class
      </Button>
    </Panel>
  );
}
