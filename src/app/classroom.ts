/** The ways into the classroom, each of which downloads its part when it is first used. */
import { onPinch } from '../ui/pinch.ts';
import type { Lab } from './lab.ts';
import { text } from './strings.ts';

export const loadMeasuring = (): Promise<typeof import('../classroom/measure/measure.ts')> =>
  import('../classroom/measure/measure.ts');

export const loadClassroom = (): Promise<typeof import('../classroom/classroom.ts')> =>
  import('../classroom/classroom.ts').catch(() => Promise.reject(new Error(text().notLoaded)));

export function zoomOnPinch(lab: Lab): void {
  const zoom = (): void =>
    lab.unattended(
      loadMeasuring().then(({ zoomIn }) => zoomIn(lab)),
      () => text().notLoaded,
    );
  onPinch(lab.stage, () => !lab.playing, zoom);
}

export function showClassroom(door: 'lessons' | 'notebook' | 'teacher', lab: Lab): void {
  lab.unattended(
    loadClassroom().then(({ doors }) => doors[door](lab)),
    (cause) => cause,
  );
}
