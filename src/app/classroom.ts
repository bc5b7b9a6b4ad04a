/** The ways into the classroom, each of which downloads its part when it is first used. */
import { html, type TemplateResult } from 'lit';
import { onPinch } from '../ui/pinch.ts';
import type { Lab } from './lab.ts';

export const loadMeasuring = (): Promise<typeof import('../classroom/measure/measure.ts')> =>
  import('../classroom/measure/measure.ts');

export const loadClassroom = (): Promise<typeof import('../classroom/classroom.ts')> =>
  import('../classroom/classroom.ts');

export function nameTag(lab: Lab): TemplateResult {
  lab.notices.attempt(() => import('../classroom/students/whose.ts'));
  return html`<minamo-whose .room=${lab}></minamo-whose>`;
}

export function zoomOnPinch(lab: Lab): void {
  const zoom = (): void => lab.notices.attempt(async () => (await loadMeasuring()).zoomIn(lab));
  onPinch(lab.stage, () => !lab.playing, zoom);
}

export function showClassroom(door: 'lessons' | 'notebook' | 'teacher', lab: Lab): void {
  lab.notices.attempt(async () => (await loadClassroom()).doors[door](lab));
}
