import { expect, test, vi } from 'vitest';
import stored from '../fixtures/teaching-1.json';
import { newDevice } from './device.js';

function openStored() {
  const device = newDevice();
  vi.stubGlobal('matchMedia', () => new EventTarget());
  for (const [key, value] of Object.entries(stored.localStorage))
    device.local[key] = JSON.stringify(value);
  return device.open();
}

test('version 1 of the teacher’s activities and of received ones opens', async () => {
  const app = await openStored();
  expect(app.myActivities()).toEqual(stored.localStorage['minamo.activities'].items);
  const lessons = await Promise.all(app.receivedActivities().map(({ id }) => app.openReceived(id)));
  expect(lessons.map((lesson) => lesson.describe().title)).toEqual([
    'For everyone',
    'From a backup',
  ]);
});

test('version 1 of the hand-ins’ numbers holds until the work changes, and then counts on', async () => {
  await openStored();
  const { stamped } = await import('../../src/classroom/hand-in/stamp.ts');
  // The clock has been reset, so only the stored number can put the new hand-in after the old.
  vi.setSystemTime(1);
  expect(stamped('first', stored.handIn)).toMatchObject({ sequence: 4, time: 1_790_000_000_000 });
  expect(stamped('first', { ...stored.handIn, answers: { 0: 0 } }).sequence).toBe(5);
  expect(stamped('another', stored.handIn).sequence).toBe(1);
});
