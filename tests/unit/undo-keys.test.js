import { expect, test } from 'vitest';
import { undoKey } from '../../src/ui/undo-keys.ts';

test.each([
  [{ key: 'z', code: 'KeyZ', ctrlKey: true }, 'undo'],
  [{ key: 'z', code: 'KeyZ', metaKey: true }, 'undo'],
  [{ key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'redo'],
  [{ key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'redo'],
  [{ key: 'y', code: 'KeyY', ctrlKey: true }, 'redo'],
  // Caps Lock, a German keyboard, a French one and a Russian one.
  [{ key: 'Z', code: 'KeyZ', ctrlKey: true }, 'undo'],
  [{ key: 'z', code: 'KeyY', ctrlKey: true }, 'undo'],
  [{ key: 'w', code: 'KeyZ', ctrlKey: true }, undefined],
  [{ key: 'я', code: 'KeyZ', ctrlKey: true }, 'undo'],
  [{ key: 'z', code: 'KeyZ' }, undefined],
  [{ key: 'y', code: 'KeyY', metaKey: true }, undefined],
  [{ key: 'ż', code: 'KeyZ', ctrlKey: true, altKey: true }, undefined],
])('%o is %s', (event, meaning) => {
  expect(undoKey(event)).toBe(meaning);
});
