/** The most that an import takes. The messages in strings.ts and docs/notebook.md state them. */

export const MOST_BYTES = 5_000_000;
export const MOST_UNPACKED_BYTES = 40_000_000;
export const MOST_TABLES = 50;
export const MOST_ROWS = 50_000;
/** A little more than the widest surface that the app exports. */
export const MOST_COLUMNS = 1100;
export const MOST_CELLS = 5_000_000;

/** The lines that are looked at, to guess the delimiter and the header. */
export const SAMPLE = 300;
