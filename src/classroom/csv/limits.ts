/** The most that an import takes. The messages in strings.ts and docs/guide/notebook.md state them. */

export const MAX_BYTES = 5_000_000;
export const MAX_UNPACKED_BYTES = 40_000_000;
export const MAX_TABLES = 50;
export const MAX_ROWS = 50_000;
/** A little more than the widest surface that the app exports. */
export const MAX_COLUMNS = 1100;
export const MAX_CELLS = 5_000_000;

/** The lines that are looked at, to guess the delimiter and the header. */
export const SAMPLE_LINES = 300;
