/**
 * On-screen text. Each folder keeps its words in a `strings.ts`, as one table for each language.
 * Adding a language here makes the type checker ask every table for it.
 */
export type Language = 'en';

export const language: Language = 'en';

/** Returns a function that gives the current language's table. Call it when rendering. */
export function translated<Table>(tables: Record<Language, Table>): () => Table {
  return () => tables[language];
}
