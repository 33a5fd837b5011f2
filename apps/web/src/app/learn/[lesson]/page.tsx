import { LESSONS } from "@lastmove/course";
import type { Lesson } from "@lastmove/course/lesson";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { LessonPage } from "@/features/learn/LessonPage";
import { solveLesson } from "@/features/learn/solved";

interface Props {
  readonly params: Promise<{ lesson: string }>;
}

async function lessonOf({ params }: Props): Promise<Lesson> {
  const { lesson } = await params;
  return LESSONS.find(({ slug }) => slug === lesson) ?? notFound();
}

export function generateStaticParams(): { lesson: string }[] {
  return LESSONS.map(({ slug }) => ({ lesson: slug }));
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { title, story } = await lessonOf(props);
  return { title, description: story };
}

export default async function Page(props: Props): Promise<ReactElement> {
  const lesson = await lessonOf(props);
  return <LessonPage key={lesson.slug} slug={lesson.slug} solved={solveLesson(lesson)} />;
}
