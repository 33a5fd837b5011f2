"use client";

import { readSetup, unwrap } from "@lastmove/engine";
import { type ReactElement, useMemo } from "react";
import { Picture } from "./Picture";

/** A picture from a setup line that the site itself wrote, which a server component can pass. */
export function SetupPicture({ setup }: { setup: string }): ReactElement {
  return <Picture position={useMemo(() => unwrap(readSetup(setup)), [setup])} />;
}
