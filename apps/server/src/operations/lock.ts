import { existsSync } from "node:fs";
import { dirname } from "node:path";
import Libsql from "libsql";
import { makeRoomFor, type Place } from "../storage/database";

/** Kept from the garbage collector, which would close it and so let go. */
let held: Libsql.Database | undefined;

/**
 * Keeps other servers off an SQLite folder, if it exists, until this process ends: two would not hear of
 * each other's moves. Node has no file locks, so this borrows SQLite's, which not even a crash leaves behind.
 */
export function lockFolder(place: Place): void {
  if (held !== undefined || !("file" in place) || !existsSync(dirname(place.file))) return;
  const file = `${place.file}.lock`;
  makeRoomFor(file);
  held = new Libsql(file);
  try {
    held.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === "SQLITE_BUSY")) throw error;
    throw new Error(
      `It is already running on the folder ${dirname(file)}. Stop that one, or choose another with --data.`,
    );
  }
}
