import type { BuiltInLesson, Measuring, Trial } from '../../../../core/lesson.ts';
import { formatNumber } from '../../../../core/numbers.ts';
import type { Values } from '../../../../core/settings.ts';
import { text } from './strings.ts';

/** The oil is slow to settle, so time runs fast. With `lock` on, a change of frequency would bring a head start. */
const DISH = { liquid: 'oil-5', width: 80, depth: 8, amplitude: 0.1, lock: false, speed: 4 };

/**
 * s: for the figure to grow from noise, to follow one step of the frequency, and to give way if it is going to.
 * Until then, petals that cannot last would pass for settled ones.
 */
const SECONDS = { growing: 30, following: 8, givingWay: 30 };

/** What settles at each frequency, as petals and rms height in mm. The lesson's test steps each of them. */
const STEPS = [
  { frequency: 17.05, fromRest: [10, 0.68], lowered: [10, 0.68] },
  { frequency: 16.9, fromRest: [10, 0.85], lowered: [10, 0.85] },
  { frequency: 16.8, fromRest: [0, 0.45], lowered: [10, 0.94] },
  { frequency: 16.6, fromRest: [0, 0.61], lowered: [0, 0.61] },
];
type Start = 'fromRest' | 'lowered';

const LOCKABLE = [
  'liquid',
  'width',
  'depth',
  'surface',
  'edge',
  'meniscus',
  'amplitude2',
  'amplitude3',
];

const shakenAt = (frequency: number): Values => ({ ...DISH, frequency });

function trialOf(settings: Values): Trial {
  const label = `${formatNumber(Number(settings.frequency), 4)} Hz`;
  return { experiment: 'cell', label, settings: () => settings };
}

function trialsFrom(start: Start): Trial[] {
  return STEPS.map((step, i) => ({
    ...trialOf(shakenAt(step.frequency)),
    history: STEPS.slice(0, start === 'lowered' ? i : 0).map(({ frequency }, earlier) => ({
      settings: shakenAt(frequency),
      seconds: earlier === 0 ? SECONDS.growing : SECONDS.following,
    })),
    startAt: start === 'lowered' ? SECONDS.givingWay : undefined,
    expected: () => ({ petals: step[start][0], waveHeight: step[start][1] }),
  }));
}

function heightsFrom(start: Start): Measuring {
  return {
    tool: 'readings',
    quantity: 'waveHeight',
    allowsConditions: true,
    record: {
      table: 'heights',
      row: ({ frequency }, { petals, waveHeight }) => ({
        start: text()[start],
        frequency: Number(frequency),
        petals,
        height: waveHeight,
      }),
    },
  };
}

export const lesson: BuiltInLesson = {
  number: 13,
  age: 16,
  minutes: 35,
  describe: text,
  summaries: {
    cell: ({ frequency, amplitude }) =>
      amplitude === 0
        ? text().notShaken
        : text().shakenAt(formatNumber(Number(frequency), 4), formatNumber(Number(amplitude))),
  },
  lockable: LOCKABLE.map((name) => ['cell', name]),
  tables: () => ({
    heights: {
      title: text().title,
      columns: {
        start: { heading: text().start },
        frequency: { heading: text().frequency },
        petals: { heading: text().petals },
        height: { heading: text().height },
      },
      graph: { x: 'frequency', y: 'height', by: 'start' },
    },
  }),
  pages() {
    const still = trialOf({ ...shakenAt(15), amplitude: 0 });
    const [fromRest, lowered] = [trialsFrom('fromRest'), trialsFrom('lowered')];
    return [
      { id: 0, kind: 'predict', ...text().lookUp, right: 3, trials: [still] },
      {
        id: 1,
        kind: 'watch',
        ...text().find,
        trials: [still],
        controls: ['frequency', 'amplitude'],
      },
      {
        id: 2,
        kind: 'measure',
        ...text().restart,
        trials: fromRest,
        measuring: heightsFrom('fromRest'),
      },
      { id: 3, kind: 'predict', ...text().whatIf, right: 2, trials: [fromRest[0]] },
      {
        id: 4,
        kind: 'measure',
        ...text().lower,
        trials: lowered,
        measuring: heightsFrom('lowered'),
      },
      { id: 5, kind: 'watch', ...text().loop, trials: [lowered[1]], controls: ['frequency'] },
      { id: 6, kind: 'explain', ...text().why, graph: 'heights' },
    ];
  },
};
