import type { Lesson } from './lesson.ts';

/** In order. Adding a folder adds a lesson. */
export const LESSONS: readonly Lesson[] = Object.values(
  import.meta.glob<Lesson>('./*/lesson.ts', { eager: true, import: 'lesson' }),
).sort((a, b) => a.number - b.number);
