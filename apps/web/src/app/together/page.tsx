import type { Metadata } from "next";
import type { ReactElement } from "react";
import { TogetherPage } from "@/features/together/TogetherPage";

export const metadata: Metadata = {
  title: "Two on one device",
  description: "Play a friend across one phone or tablet, and review the game afterwards.",
};

export default function Page(): ReactElement {
  return <TogetherPage />;
}
