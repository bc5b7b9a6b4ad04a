import { describe, expect, test } from 'vitest';
import { fitTo } from '../../src/physics/numerics/curve-fit.ts';
import { axesOf, seriesOf } from '../../src/classroom/analysis/series.ts';
import { groupOf } from '../../src/classroom/lessons/group.ts';
import { EASIEST_FIRST, LESSONS } from '../../src/classroom/lessons/lessons.ts';
import {
  capillarityOf,
  BY_CAPILLARITY,
  liquidFor,
} from '../../src/experiments/dish/lessons/mystery/liquids.ts';
import { expectedTable } from '../../src/classroom/lessons/tables.ts';
import { codeOf, isLessonNumber, readCode } from '../../src/classroom/lessons/config.ts';
import { checkSettings } from '../../src/core/settings.ts';
import { inLanguage, LANGUAGES } from '../../src/core/text.ts';
import { predictDish } from '../../src/physics/faraday/model.ts';
import { nodalCircles } from '../../src/physics/faraday/nodal-circles.ts';

const specs = import.meta.glob('../../src/experiments/*/settings.ts', {
  eager: true,
  import: 'specs',
});
const specsOf = (id) => specs[`../../src/experiments/${id}/settings.ts`];

const groupFrom = (typed) => groupOf(LESSONS[1], typed);

/** The fit to each series of a lesson's answer key. */
function keyOf(number, name, group = '') {
  const table = expectedTable({ lesson: LESSONS[number - 1], group }, name);
  return seriesOf(table, axesOf(table), new Map()).map((series) => ({
    ...series,
    ...fitTo(series, table.graph.fit),
  }));
}

test.each(LESSONS)('lesson $number sets up only what the experiments allow', (lesson) => {
  const pages = lesson.pages('');
  for (const { trials = [], choices, right } of pages) {
    for (const trial of trials)
      expect(() => checkSettings(specsOf(trial.experiment), trial.settings())).not.toThrow();
    expect(choices?.[right] === undefined).toBe(choices === undefined);
  }
  expect(pages.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['predict', 'measure', 'explain']),
  );
  expect(pages[0].trials).toBeDefined();
  expect(new Set(pages.map(({ id }) => id)).size).toBe(pages.length);
  expect(lesson.lockable.filter(([id, name]) => !specsOf(id)[name])).toEqual([]);
  expect(lesson.lockable.length).toBeLessThanOrEqual(8);
});

describe('the answer key', () => {
  test('1 has half the frequency', () => {
    const [{ factor, exponent }] = keyOf(1, 'rates');
    expect([factor[0], exponent[0]]).toEqual([expect.closeTo(0.5, 3), expect.closeTo(1, 3)]);
  });

  test.each(['1', '2', '3', '4', '5', '6', '7', '8'])(
    '2 gives group %s its σ/ρ, and g',
    (group) => {
      const [{ slope, intercept }] = keyOf(2, 'waves', group);
      expect(Math.abs(slope[0] / capillarityOf(liquidFor(group)) - 1)).toBeLessThan(0.015);
      expect(Math.abs(intercept[0] / 9.81 - 1)).toBeLessThan(0.1);
    },
  );

  test('3 has a real dish that needs several times more, and nearly parallel lines', () => {
    const [ideal, real] = keyOf(3, 'rates');
    expect(real.root[0] / ideal.root[0]).toBeGreaterThan(3);
    expect(real.slope[0] / ideal.slope[0]).toBeCloseTo(1, 1);
  });

  test('4 has the ratio of the Bessel zeros, from dishes that wake in the modes meant', () => {
    expect(keyOf(4, 'widths')[0].slope[0]).toBeCloseTo(2.4048 / 7.0156, 3);
    const modes = LESSONS[3]
      .pages('')
      .flatMap(({ trials = [] }) => trials)
      .map((trial) => {
        const { dishThreshold, setup } = predictDish(trial.settings());
        return [dishThreshold.mode.m, nodalCircles(setup, dishThreshold.mode)];
      });
    expect(modes).toEqual([
      [0, 2],
      [1, 1],
      [2, 1],
      [3, 1],
      ...Array.from({ length: 9 }, () => [0, 2]),
    ]);
  });

  test('5 has the spring’s peak at 1 ×, and the swing’s at 2 ×', () => {
    expect(keyOf(5, 'gains').map(({ xs, ys }) => xs[ys.indexOf(Math.max(...ys))])).toEqual([1, 2]);
  });

  test('6 has orders of 1, 2 and 4', () => {
    for (const [i, { exponent }] of keyOf(6, 'errors').entries())
      expect(Math.abs(exponent[0] - 2 ** i)).toBeLessThan(0.1);
  });

  test('8 has a slope within 3 % of the speeds that are timed', () => {
    const [{ slope }] = keyOf(8, 'waves');
    const { rows } = expectedTable({ lesson: LESSONS[7], group: '' }, 'crests');
    for (const { distance, time } of Object.values(rows))
      expect(Math.abs((slope[0] * time) / distance - 1)).toBeLessThan(0.03);
  });

  test('9 has equal angles', () => {
    const [{ xs, ys }] = keyOf(9, 'angles');
    expect(ys).toEqual(xs);
  });

  test('10 has a slope that is the ratio of the speeds', () => {
    const { rows } = expectedTable({ lesson: LESSONS[9], group: '' }, 'speeds');
    const [deep, , shallow] = Object.values(rows);
    expect([deep.depth, shallow.depth]).toEqual([20, 2]);
    expect(keyOf(10, 'angles')[0].slope[0]).toBeCloseTo(shallow.wavelength / deep.wavelength, 2);
  });

  test('12 has whole wavelengths on the strong lines, and halves on the calm ones', () => {
    const { rows } = expectedTable({ lesson: LESSONS[11], group: '' }, 'paths');
    expect(
      Object.values(rows).map(({ line, water, wavelengths }) => [line, water, wavelengths]),
    ).toEqual(
      [0, 2, 4, 1, 3, 5].map((line) => [
        line,
        line % 2 ? 'Calm' : 'Strong',
        expect.closeTo(line / 2, 1.5),
      ]),
    );
  });

  test('13 has two figures at one frequency, and one at each of the others', () => {
    const [fromRest, lowered] = keyOf(13, 'heights');
    expect(lowered.xs).toEqual(fromRest.xs);
    expect(lowered.xs.filter((_, i) => lowered.ys[i] !== fromRest.ys[i])).toEqual([16.8]);
  });
});

describe('what is on a worksheet stays true', () => {
  test.each([
    ['1-3ZP', ['pump', 'stroke', 'length', 'frequency', 'amplitude', 'liquid']],
    ['2-3ZS', ['frequency', 'shape', 'width', 'depth', 'look', 'tilted']],
    [
      '3-FZR',
      ['frequency', 'amplitude', 'liquid', 'shape', 'width', 'depth', 'surface', 'wallFriction'],
    ],
    ['4-7ZK', ['frequency', 'amplitude', 'liquid', 'shape', 'width', 'depth', 'look']],
    ['5-FZY', ['mass', 'stiffness', 'drag', 'shake', 'pump', 'stroke', 'length', 'startAngle']],
    ['6-1ZV', ['step', 'system', 'method', 'startPosition', 'startVelocity']],
  ])('the code %s', (code, locked) => {
    const config = {
      lesson: LESSONS[code[0] - 1],
      hidesAnswers: true,
      locksAll: false,
      locked,
      group: '',
    };
    expect(codeOf(config)).toBe(code);
    expect(readCode(code)).toEqual(config);
  });

  test('the page that each stored answer and row belongs to', () => {
    const kinds = (lesson) =>
      lesson
        .pages('')
        .toSorted((a, b) => a.id - b.id)
        .map(({ id, kind }) => id + kind[0])
        .join(' ');
    expect(LESSONS.map(kinds)).toEqual([
      '0p 1w 2m 3p 4m 5e',
      '0p 1m 2e 3e',
      '0p 1m 2p 3m 4e',
      '0w 1p 2m 3e 4m 5e',
      '0p 1m 2m 3w 4e',
      '0p 1m 2m 3m 4e 5w 6e',
      '0p 1m 2p 3m 4e 5e',
      '0p 1w 2m 3m 4e 5e',
      '0p 1w 2m 3e 4p 5w',
      '0p 1m 2e 3p 4w 5m 6e',
      '0p 1w 2m 3p 4m 5e 6e',
      '0p 1w 2m 3m 4e 5p 6w',
      '0p 1w 2m 3p 4m 5w 6e',
    ]);
  });

  test('the code that locks all', () => {
    expect(readCode('5-G1H')).toMatchObject({ hidesAnswers: true, locksAll: true, locked: [] });
  });

  test('each group’s liquid', () => {
    expect(
      ['', '1', '2', '3', '4', '5', '6', '7', '8', '9', '3B-1', '3-2', 'c']
        .map((typed) => groupFrom(typed))
        .map(liquidFor),
    ).toEqual([
      'glycerol-60',
      'glycerol-60',
      'ethanol',
      'dmso',
      'oil-5',
      'water',
      'mercury',
      'perfluorohexane',
      'formamide',
      'glycerol-60',
      'glycerol-60',
      'ethanol',
      'dmso',
    ]);
  });
});

test('a code is read however it is typed, and one wrong character is caught', () => {
  for (const typed of ['2-01R', ' 2 o l r ', '２ー０１ｒ', '201r']) {
    expect(readCode(typed)).toMatchObject({
      lesson: { number: 2 },
      hidesAnswers: true,
      locked: [],
    });
  }
  expect(readCode('2-01R-3b').group).toBe('3B');
  expect(readCode('4')).toMatchObject({ lesson: { number: 4 }, hidesAnswers: false });
  const slips = [0, 1, 2, 3].flatMap((place) =>
    '0123456789ABCDEFGHJKMNPQRSTUVWXYZ'
      .split('')
      .map((letter) => '201R'.slice(0, place) + letter + '201R'.slice(place + 1)),
  );
  for (const typed of [...slips.filter((each) => each !== '201R'), '', '0', '2-01', 'lesson']) {
    expect(() => readCode(typed), typed).toThrow(/not the code of a lesson/);
  }
});

test('lessons have different numbers', () => {
  expect(new Set(LESSONS.map(({ number }) => number)).size).toBe(LESSONS.length);
});

test('the lists begin with the lessons for the youngest, and the shorter of those', () => {
  expect(EASIEST_FIRST.map(({ number }) => number)).toEqual([
    8, 9, 10, 11, 12, 1, 7, 5, 13, 4, 6, 2, 3,
  ]);
});

test('a lesson with a two-digit number takes no code from lesson 1', () => {
  for (const lesson of [LESSONS[0], ...LESSONS.filter(({ number }) => number >= 10)]) {
    const number = String(lesson.number);
    expect([readCode(number).lesson, isLessonNumber(number)]).toEqual([lesson, true]);
    for (let bits = 0; bits < 128; bits++) {
      const locked = lesson.lockable.filter((_, i) => (bits >> i) & 1).map(([, name]) => name);
      const config = { lesson, hidesAnswers: bits >= 64, locksAll: false, locked, group: '3' };
      expect(readCode(`${codeOf(config)}-3`)).toEqual(config);
      expect(readCode(`${codeOf(config).replace('-', '')} 3`)).toEqual(config);
    }
  }
  expect(readCode(codeOf(readCode('12')).replace('-', '')).lesson.number).toBe(12);
});

test('neighbouring groups get liquids that a 5 % measurement tells apart', () => {
  for (const codes of [
    '1 2 3 4 5 6 7 8',
    'a b c d e f g h',
    '３b-5 3B-6 3b7 3B8 3B9 3B10 3B11 3B12',
  ]) {
    expect(new Set(codes.split(' ').map((code) => liquidFor(groupFrom(code)))).size).toBe(8);
  }
  const values = BY_CAPILLARITY.map(capillarityOf);
  expect(Math.min(...values.slice(1).map((value, i) => value / values[i]))).toBeGreaterThan(1.13);
});

describe('a group’s code', () => {
  test.each([
    '3',
    '３',
    ' 3 ',
    '3.',
    '3。',
    '3班',
    '３ 班',
    '第3班',
    '三班',
    '3はん',
    'さんぱん',
    'グループ3',
    '3グループ',
    '3rd',
    '3RD group',
    'Group 3',
    'group3',
    'Team #3',
    'No. 3',
    'three',
    'Third',
    '(3)',
    '「3」',
    '③',
  ])('%s is group 3, alone or after a lesson’s code', (typed) => {
    expect(groupFrom(typed)).toBe('3');
    for (const gap of [' ', '-']) expect(readCode(`2-01R${gap}${typed}`).group).toBe('3');
  });

  test.each([
    ['11th', '11'],
    ['十一班', '11'],
    ['3B-1.', '3B1'],
    ['3年2組4班', '3年2組4'],
    ['b班', 'B'],
    ['3b', '3B'],
  ])('%s is %s', (typed, group) => {
    expect(groupFrom(typed)).toBe(group);
  });

  test.each([
    'Tigers',
    'あか',
    '?',
    '班',
    '3.5',
    '3/4',
    '3 or 4?!x',
    '2-01R',
    '3組',
    '1234567',
    `${'A'.repeat(24)}3`,
  ])('%s is refused where it would pick the liquid', (typed) =>
    expect(() => groupFrom(typed)).toThrow(/is not a group’s code/),
  );

  test('is only a label in the other lessons', () => {
    expect(readCode(`${codeOf(readCode('3'))} Tigers.`).group).toBe('TIGERS');
  });

  test('is not the full stop of the sentence that a lesson’s code was copied from', () => {
    for (const typed of ['2-01R.', '2-01R。', '“2-01R”', '2.'])
      expect(readCode(typed).group).toBe('');
    expect(['2.', ' ２ ', '2-01R'].map(isLessonNumber)).toEqual([true, true, false]);
  });
});

test.each(LANGUAGES)('in %s each page’s equation stands in its question', (code) => {
  const pages = inLanguage(code, () => LESSONS.flatMap((lesson) => lesson.pages('1')));
  const withEquation = pages.filter(({ equation }) => equation);
  expect(withEquation).not.toEqual([]);
  for (const { ask, equation } of withEquation) expect(ask).toContain(equation.plain);
});
