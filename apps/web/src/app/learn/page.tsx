import { LESSONS } from "@lastmove/course";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Contents } from "@/features/learn/Contents";

export const metadata: Metadata = {
  title: "Learn to win",
  description: `A course of ${LESSONS.length} problems on the ideas that win mathematical games.`,
};

export default function Page(): ReactElement {
  return <Contents />;
}
