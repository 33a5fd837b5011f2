import type { Metadata } from "next";
import type { ReactElement } from "react";
import { DeadEnd } from "@/site/DeadEnd";

export const metadata: Metadata = { title: "No such page" };

export default function NotFound(): ReactElement {
  return <DeadEnd title="No move from here">There is no page at this address.</DeadEnd>;
}
