import { expect, test } from 'vitest';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { stageUseOf } from '../../src/classroom/lessons/stage-use.ts';

test.each(LESSONS)('lesson $number shows the stage on every page that needs it', (lesson) => {
  const hidden = lesson.pages('3').filter((page) => stageUseOf(lesson, page) === 'none');
  expect(hidden.length).toBeGreaterThan(0);
  for (const { kind, ask } of hidden) {
    expect(['predict', 'explain']).toContain(kind);
    expect(ask).not.toMatch(/\b(watch|look at the picture|tap|drag)\b/i);
  }
  expect(stageUseOf(lesson, undefined)).toBe('none');
});

test('a teacher’s page keeps the stage unless it shows a graph', () => {
  const activity = { activity: { revision: 1 } };
  expect(stageUseOf(activity, { kind: 'read' })).toBe('small');
  expect(stageUseOf(activity, { kind: 'explain' })).toBe('small');
  expect(stageUseOf(activity, { kind: 'explain', graph: 't1' })).toBe('none');
  expect(stageUseOf(activity, { kind: 'explain', graph: 't1', controls: ['length'] })).toBe(
    'small',
  );
});
