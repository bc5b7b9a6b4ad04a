import type { Manifest } from '../../core/experiment.ts';
import type { BuiltInLesson, Lesson } from '../../core/lesson.ts';

const byPath = import.meta.glob<BuiltInLesson>('../../experiments/*/lessons/*/lesson.ts', {
  eager: true,
  import: 'lesson',
});

/** Every lesson, in the order of their numbers. Adding a folder to an experiment adds a lesson. */
export const LESSONS: readonly (Lesson & BuiltInLesson)[] = Object.values(byPath)
  .map((lesson) => ({ ...lesson, key: String(lesson.number) }))
  .sort((a, b) => a.number - b.number);

/** The order of the lists on screen: by age, and then by duration. */
export const EASIEST_FIRST: readonly Lesson[] = LESSONS.toSorted(
  (a, b) => a.age - b.age || a.minutes - b.minutes,
);

const manifests = import.meta.glob<Manifest>('../../experiments/*/manifest.ts', {
  eager: true,
  import: 'manifest',
});

export function isExperiment(id: string): boolean {
  return `../../experiments/${id}/manifest.ts` in manifests;
}

/** The manifest of an experiment that a lesson names. */
export function manifestOf(id: string): Manifest {
  return manifests[`../../experiments/${id}/manifest.ts`];
}

const pictures = import.meta.glob<string>('../../experiments/*/gallery.webp', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

/** A built-in lesson's thumbnail, or else that of the experiment whose folder holds it. */
export function pictureOf({ number }: Lesson): string {
  const path = Object.keys(byPath).find((each) => byPath[each].number === number)!;
  return byPath[path].picture ?? pictures[path.replace(/lessons\/.*/, 'gallery.webp')];
}
