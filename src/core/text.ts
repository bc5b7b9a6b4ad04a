/**
 * On-screen text. Each folder keeps its words in a `strings.ts`, as one table for each language.
 * Adding a language here makes the type checker ask every table for it.
 */
export const LANGUAGES = ['en', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Gives a message in the language on screen at the time of the call. */
export type LazyText = () => string;

/** Shows a notice while `isStillTrue` gives true. Without that, it lasts until the set-up next changes. */
export type Notify = (words: LazyText, isStillTrue?: () => boolean) => void;

/** An error whose message follows the language. */
export class TranslatedError extends Error {
  constructor(words: LazyText) {
    super(words());
    Object.defineProperty(this, 'message', { get: words });
  }
}

/** The language on screen. Read it when rendering: `setLanguage` changes it. */
export let language: Language = 'en';

const changes = new EventTarget();

/** The language's tables must have been loaded: see `loadLanguage` in platform/download.ts. */
export function setLanguage(chosen: Language): void {
  if (chosen === language) return;
  language = chosen;
  changes.dispatchEvent(new Event('change'));
}

/**
 * Calls `read` as if the language were `code`, and notifies no listener. The build loads every
 * language together with any part of the app that calls this.
 */
export function inLanguage<Result>(code: Language, read: () => Result): Result {
  const shown = language;
  language = code;
  try {
    return read();
  } finally {
    language = shown;
  }
}

/** Calls `listener` after each change, until `signal` aborts. */
export function onLanguageChange(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener('change', () => listener(), { signal });
}

/** The first of `tags`, such as `navigator.languages`, that there are tables for; else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]);
  return codes.find((code): code is Language => LANGUAGES.some((known) => known === code)) ?? 'en';
}

/** The English table sets the shape, and each other must have exactly its keys. */
type Tables<Table> = { [Code in Language]: Code extends 'en' ? Table : NoInfer<Table> };

/** Returns a function that gives the current language's table. Call it when rendering. */
export function translated<Table>(tables: Tables<Table>): () => Table {
  return () => tables[language];
}

/** By key: a function that makes a table from the helpers of the file that the table came from. */
export type TableMakers = Record<string, (...helpers: unknown[]) => unknown>;

const makers: { [Code in Language]?: TableMakers } = {};

export function addTables(code: Language, downloaded: TableMakers): void {
  Object.assign((makers[code] ??= {}), downloaded);
}

/** What the site's build puts in place of `translated`: see scripts/build/languages.js. */
export function downloadedTable(key: string, helpers = (): unknown[] => []): () => unknown {
  const tables: { [Code in Language]?: unknown } = {};
  return () => (tables[language] ??= makers[language]![key](...helpers()));
}
