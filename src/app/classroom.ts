/** The app's entry points to the classroom. Each downloads its code when it is first used. */
import { html, type TemplateResult } from 'lit';

import { onPinch } from '../ui/pinch.ts';
import type { LabWithNotices } from './notice-list.ts';

export const loadMeasuring = (): Promise<typeof import('../classroom/measure/measure.ts')> =>
  import('../classroom/measure/measure.ts');

export const loadClassroom = (): Promise<typeof import('../classroom/classroom.ts')> =>
  import('../classroom/classroom.ts');

export function nameTag(lab: LabWithNotices): TemplateResult {
  lab.notices.attempt(() => import('../classroom/students/students-dialog.ts'));
  return html`<minamo-name-tag .lab=${lab}></minamo-name-tag>`;
}

export function zoomOnPinch(lab: LabWithNotices): void {
  const zoom = (): void => lab.notices.attempt(async () => (await loadMeasuring()).zoomIn(lab));
  onPinch(lab.stage, () => !lab.playing, zoom);
}

export function showClassroom(
  dialog: 'lessons' | 'notebook' | 'teacher',
  lab: LabWithNotices,
): void {
  lab.notices.attempt(async () => (await loadClassroom()).dialogs[dialog](lab));
}
