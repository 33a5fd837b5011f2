import {
  mergeProgress,
  NO_PROGRESS,
  type NumberedChange,
  type Progress,
  progressAfter,
} from "@lastmove/protocol";

const MOST_SOURCES = 100;

export interface ProgressRecord {
  readonly progress: Progress;
  /** The number of the last change from each recent source. The latest to be heard from is last. */
  readonly counted: readonly (readonly [source: string, number: number])[];
}

export const EMPTY_RECORD: ProgressRecord = { progress: NO_PROGRESS, counted: [] };

/** A change that has been counted before does nothing. */
export function withChange(record: ProgressRecord, change: NumberedChange): ProgressRecord {
  const { source, number } = change;
  if (record.counted.some(([one, last]) => one === source && last >= number)) return record;
  const others = record.counted.filter(([one]) => one !== source);
  return {
    progress: progressAfter(record.progress, change),
    counted: [...others, [source, number] as const].slice(-MOST_SOURCES),
  };
}

/** The guest's sources are not kept: whatever they send again names the guest, and is refused. */
export function withGuest(account: ProgressRecord, guest: ProgressRecord): ProgressRecord {
  return { ...account, progress: mergeProgress(account.progress, guest.progress) };
}
