import { expect, test } from 'vitest';
import { PendingChanges } from '../../src/app/pending-changes.ts';

async function flushed(pending) {
  const applied = [];
  await pending.flush(async (adjustment) => void applied.push(adjustment));
  return applied;
}

test('changes merge into one, with the latest origin and the latest request', async () => {
  const pending = new PendingChanges();
  const request = {};
  const firsts = [
    { changes: { a: 1, b: 1 }, origin: 'other', request },
    { changes: { a: 2 }, origin: 'typed' },
    { changes: {}, origin: 'other' },
  ].map((adjustment) => pending.add(adjustment));
  expect(firsts).toEqual([true, false, false]);
  expect(await flushed(pending)).toEqual([{ changes: { a: 2, b: 1 }, origin: 'typed', request }]);
  expect(await flushed(pending)).toEqual([]);
});

test('a request goes with its own change, and not with the next', async () => {
  const pending = new PendingChanges();
  pending.add({ changes: {}, origin: 'other', request: {} });
  await flushed(pending);
  pending.add({ changes: { a: 1 }, origin: 'dragged' });
  expect((await flushed(pending))[0].request).toBeUndefined();
});

test('the controls show a change until it has been applied or has failed', async () => {
  const pending = new PendingChanges();
  pending.add({ changes: { a: 1 }, origin: 'other' });
  const failing = pending.flush(async () => {
    expect(pending.add({ changes: { b: 2 }, origin: 'other' })).toBe(true);
    expect(pending.values).toEqual({ a: 1, b: 2 });
    throw new Error('Refused');
  });
  await expect(failing).rejects.toThrow('Refused');
  expect(pending.values).toEqual({ b: 2 });
});
