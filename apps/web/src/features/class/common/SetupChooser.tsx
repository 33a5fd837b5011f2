import { CHAPTERS, numberOf } from "@lastmove/course";
import { type ReactElement, type ReactNode, useId } from "react";
import fields from "@/ui/fields.module.css";
import { TextField } from "@/ui/TextField";
import { ChooseGame } from "@/widgets/setup/ChooseGame";
import { SetupPreview } from "./SetupPreview";
import type { SetupChoice } from "./useSetupChoice";

interface Props {
  readonly choice: SetupChoice;
  /** Goes under the picture and its rule. */
  readonly children?: ReactNode;
}

export function SetupChooser({ choice, children }: Props): ReactElement {
  const { lesson, draft, dealer, chooseLesson } = choice;
  const select = useId();
  return (
    <>
      <div className={fields.field}>
        <label htmlFor={select}>Lesson</label>
        <select
          id={select}
          className={fields.text}
          value={lesson?.slug ?? ""}
          onChange={({ target }) => chooseLesson(target.value)}
        >
          <option value="">None: a setup of my own</option>
          {CHAPTERS.map(({ title, lessons }) => (
            <optgroup key={title} label={title}>
              {lessons.map((one) => (
                <option key={one.slug} value={one.slug}>
                  {numberOf(one)}. {one.title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </div>
      <SetupPreview position={draft.position} />
      {children}
      {lesson === undefined && (
        <>
          <ChooseGame draft={draft} dealer={dealer} onSetup={draft.type} />
          <TextField label="Setup line" value={draft.text} onChange={draft.type} />
        </>
      )}
    </>
  );
}
