/** A backup file. Every later release must open each version: see docs/developer/storage.md. */
export const FORMAT = 'minamo.notebook';
export const VERSION = 3;
/** A file with only students' work keeps this version, so that an earlier release can restore it. */
export const STUDENTS_VERSION = 2;

/** Bytes. Reading a file takes about five times its size in memory. */
export const MAX_FILE_BYTES = 100_000_000;

/** One student's work. A version-1 file is the same, with only its tables. */
export interface StudentBackup {
  readonly uid?: string;
  readonly name?: string;
  /** By the list's key. */
  readonly lists?: Record<string, unknown>;
  /** By id. */
  readonly tables: Record<string, unknown>;
}

/** What version 3 adds after the students. Each item has a line of its own, so that damage to one costs no other. */
export interface Teaching {
  readonly activities: unknown[];
  /** The entries of every class: see classes/entries.ts. */
  readonly classes: unknown[];
}

export const TEACHING_LISTS = ['activities', 'classes'] as const;
