import type { ReactElement } from "react";
import { TextField } from "@/ui/TextField";
import { type Calendar, type DayAndTime, dayAndTime, zoneOf } from "../common/calendar";
import styles from "./homework.module.css";

/** As the protocol takes it. With no offset, the server reads it in the class's zone. */
export function writeDue({ day, time }: DayAndTime): string | null {
  if (day === "") return null;
  return time === "" ? day : `${day}T${time}`;
}

function explain(due: DayAndTime, calendar: Calendar): string {
  if (due.day === "") return "With no date, nobody is ever late.";
  const moment = ({ day, time }: DayAndTime): string => `${day} ${time || "24:00"}`;
  const zone = `Times are in the class's zone, ${zoneOf(calendar).replaceAll("_", " ")}.`;
  return moment(due) < moment(dayAndTime(calendar.now, calendar))
    ? `That has passed, so work done from now on is late. ${zone}`
    : `With no time, it is due by the end of the day. ${zone}`;
}

interface Props {
  readonly calendar: Calendar;
  readonly due: DayAndTime;
  onChange(due: DayAndTime): void;
}

export function DueFields({ calendar, due, onChange }: Props): ReactElement {
  return (
    <div className={styles.due}>
      <TextField
        type="date"
        label="Due date"
        min="2000-01-01"
        max="2999-12-31"
        required={due.time !== ""}
        value={due.day}
        onChange={(day) => onChange({ ...due, day })}
      />
      <TextField
        type="time"
        label="Time (optional)"
        value={due.time}
        onChange={(time) => onChange({ ...due, time })}
      />
      <small>{explain(due, calendar)}</small>
    </div>
  );
}
