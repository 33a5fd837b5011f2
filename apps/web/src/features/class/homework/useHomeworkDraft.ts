import { findLesson } from "@lastmove/course";
import type { Lesson } from "@lastmove/course/lesson";
import type { FreshLevel } from "@lastmove/engine";
import type { TeacherView } from "@lastmove/protocol";
import { useState } from "react";
import { newKey } from "@/data/connection/useNewMatch";
import { readFromTab, writeToTab } from "@/data/store/tabStorage";
import { addDays, type DayAndTime, dayAndTime } from "../common/calendar";

const USUAL_DAYS = 7;

export interface DraftTasks {
  readonly setups: readonly string[];
  readonly lessons: readonly Lesson[];
  readonly fresh: readonly FreshLevel[];
}

export interface HomeworkDraft extends DraftTasks {
  /** Changes with every edit, so that only the very same homework is taken for a repeat. */
  readonly key: string;
  readonly title: string;
  readonly due: DayAndTime;
  readonly ownNumbers: boolean;
}

/** By class. Kept outside the form, so that a look at another tab loses nothing. */
const unsent = new Map<string, HomeworkDraft>();

type StoredDraft = Omit<HomeworkDraft, "lessons"> & { readonly lessons: readonly string[] };

const storageKey = (classId: string): string => `homework.${classId}`;

/** A copy in the window's storage outlasts a reload. */
function keep(classId: string, draft: HomeworkDraft | undefined): void {
  if (draft) unsent.set(classId, draft);
  else unsent.delete(classId);
  writeToTab(
    storageKey(classId),
    draft && { ...draft, lessons: draft.lessons.map(({ slug }) => slug) },
  );
}

function storedDraft(classId: string): HomeworkDraft | undefined {
  const stored = readFromTab(storageKey(classId)) as StoredDraft | undefined;
  if (!Array.isArray(stored?.lessons)) return undefined;
  return { ...stored, lessons: stored.lessons.flatMap((slug) => findLesson(slug) ?? []) };
}

function emptyDraft(view: TeacherView): HomeworkDraft {
  const due = { day: addDays(dayAndTime(view.now, view).day, USUAL_DAYS), time: "" };
  return { key: newKey(), title: "", due, ownNumbers: false, setups: [], lessons: [], fresh: [] };
}

export function countTasks({ setups, lessons, fresh }: DraftTasks): number {
  return setups.length + lessons.length + fresh.length;
}

export function useHomeworkDraft(view: TeacherView): {
  readonly draft: HomeworkDraft;
  edit(change: Partial<HomeworkDraft>): void;
  discard(): void;
} {
  const [draft, setDraft] = useState(
    () => unsent.get(view.id) ?? storedDraft(view.id) ?? emptyDraft(view),
  );
  return {
    draft,
    edit(change) {
      const edited = { ...draft, ...change, key: newKey() };
      keep(view.id, edited);
      setDraft(edited);
    },
    discard: () => keep(view.id, undefined),
  };
}
