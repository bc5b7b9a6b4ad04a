import { expect, test } from 'vitest';
import { readApp } from '../../scripts/soak/app.js';

test('the soak finds the settings and the fault messages that it reads from the source', async () => {
  const { specs, alarms } = await readApp();
  expect(specs.dish.frequency.kind).toBe('number');
  expect(alarms).toContain('The experiment could not run.');
  for (const alarm of alarms) expect(alarm).toMatch(/\S{3}/);
});
