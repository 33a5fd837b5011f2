import type { Metadata } from "next";
import type { ReactElement } from "react";
import { JoinClass } from "@/features/class/join/JoinClass";

export const metadata: Metadata = { title: "Class", description: "Join your class, or open one." };

export default function Page(): ReactElement {
  return <JoinClass />;
}
