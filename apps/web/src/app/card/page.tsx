import type { Metadata } from "next";
import type { ReactElement } from "react";
import { CardPage } from "@/features/class/card/CardPage";

export const metadata: Metadata = {
  title: "Your card",
  description: "Go to your class with the card that your teacher gave you.",
};

export default function Page(): ReactElement {
  return <CardPage />;
}
