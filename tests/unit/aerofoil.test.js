import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TranslatedError } from '../../src/core/text.ts';
import {
  MAX_BYTES,
  parseAerofoil,
  readAerofoil,
} from '../../src/experiments/tunnel/wings/aerofoil.ts';
import { isShapeCode, readShape } from '../../src/physics/flow/outline.ts';
import { distance, nearestOn } from '../../src/physics/flow/shapes.ts';

/** The upper and lower surfaces of a NACA four-digit wing, from the nose. Its trailing edge is open. */
function naca({ thickness = 0.12, camber = 0.04, count = 21 } = {}) {
  return [1, -1].map((side) =>
    Array.from({ length: count }, (_, i) => {
      const x = (1 - Math.cos((Math.PI * i) / (count - 1))) / 2;
      const half =
        0.2969 * x ** 0.5 - 0.126 * x - 0.3516 * x ** 2 + 0.2843 * x ** 3 - 0.1015 * x ** 4;
      const middle = camber * (1 - ((x - 0.4) / (x < 0.4 ? 0.4 : 0.6)) ** 2);
      return [x, middle + side * 5 * thickness * half].map((value) => Number(value.toFixed(5)));
    }),
  );
}
const plain = (point) => point.map((value) => value.toFixed(5)).join(' ');
const loopOf = ([top, bottom]) => [...top.toReversed(), ...bottom.slice(1)];
const [upper, lower] = naca();
const loop = loopOf([upper, lower]);
const selig = (points = loop, write = plain) => ['NACA 4412', ...points.map(write)].join('\n');
const lednicer = (write = plain, counts = '21. 21.') =>
  ['NACA 4412', counts, '', ...upper.map(write), '', ...lower.map(write)].join('\n');
const commas = (value) => value.toFixed(5).replace('.', ',');
const perCent = (point) => point.map((value) => (100 * value).toFixed(3)).join(' ');

/** Chords: how far the furthest of these points is from the wing that the text gives. */
function errorOf(content, points = loop) {
  const { outline } = readShape(parseAerofoil(content).shape);
  const heights = points.map(([, y]) => y);
  const middle = (Math.max(...heights) + Math.min(...heights)) / 2;
  const gapOf = (point) =>
    Math.min(...outline.map((end, i) => distance(point, nearestOn(outline.at(i - 1), end, point))));
  return Math.max(...points.map(([x, y]) => gapOf([x - 0.5, y - middle])));
}

test.each(
  Object.entries({
    'Selig’s layout': selig(),
    'Lednicer’s layout': lednicer(),
    'no title': loop.map(plain).join('\n'),
    'no title before the counts': lednicer().replace('NACA 4412\n', ''),
    'no counts': lednicer(plain, ''),
    'a title of digits': selig().replace('NACA ', ''),
    'CRLF and a byte-order mark': `\uFEFF${lednicer().replaceAll('\n', '\r\n')}\r\n`,
    'Ctrl+Z at its end': `${selig()}\u001A`,
    'estimates in brackets, and dots for no value': `${selig(loop, ([x, y]) => (x > 0.99 ? `${x} (${y})` : `${x} ${y}`))}\n1.0000 ......`,
    'CR alone': selig().replaceAll('\n', '\r'),
    commas: lednicer((point) => point.join(','), '21,21'),
    'commas and spaces': selig(loop, (point) => point.join(', ')),
    tabs: selig(loop, (point) => `\t${point.join('\t')}\t`),
    'decimal commas': selig(loop, (point) => point.map(commas).join(';')),
    'quoted decimal commas': selig(loop, (point) => `"${point.map(commas).join('","')}"`),
    exponents: selig(loop, (point) => point.map((value) => value.toExponential(5)).join(' ')),
    'Fortran’s fixed columns': selig().replaceAll(' -0.', '-.'),
    'per cent': selig(loop, perCent),
    'per cent, with counts': lednicer(perCent),
    'millimetres, off the origin': selig(loop, ([x, y]) => `${250 * x + 10} ${250 * y + 5}`),
    'the lower surface first': selig(loop.toReversed()),
    'a start at the nose': selig([...upper, ...lower.toReversed()]),
    'both surfaces from the tail': selig([...upper.toReversed(), ...lower.toReversed()]),
    'a column of z': selig(loop, (point) => `${plain(point)} 0`),
    'numbered rows': selig(loop, (point, i) => `${i},${point.join()}`),
    'a grid’s bounds': selig().replace('\n', '\n-2 3 -2.5 3.5\n'),
    'labels and notes': `# By hand\nx y\nUpper\n${upper.map(plain).join('\n')}\nLower\n${lower.map(plain).join('\n')}\n1933 report`,
    'a camber line after it': `${selig()}\n,\nCamber line,\nX,Y\n0,0\n0.4,0.04\n1,0`,
  }),
)('a wing is read with %s', (_, content) => {
  expect(errorOf(content)).toBeLessThan(0.001);
});

test('any NACA wing keeps its shape, however many points it has', () => {
  const wings = fc.record({
    thickness: fc.double({ min: 0.05, max: 0.4, noNaN: true }),
    camber: fc.double({ min: 0, max: 0.09, noNaN: true }),
    count: fc.integer({ min: 6, max: 300 }),
  });
  fc.assert(
    fc.property(wings, (wing) => {
      const points = loopOf(naca(wing));
      expect(errorOf(selig(points), points)).toBeLessThan(0.003);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each([
  ['', /no list of points/],
  ['PK\u0003\u0004\u0000', /no list of points/],
  [selig().replace('0.50000', '0.5OOOO'), /Line 12 .*“0\.5OOOO/],
  [selig().replace(/0\.50000 .*/, '0.50000'), /Line 12 /],
  [
    selig(upper, (point, i) => `${plain(point)} ${lower[i][1]}`),
    /Line \d+ should hold two numbers/,
  ],
  [lednicer().split('\n').slice(0, -2).join('\n'), /has 42 points, but only 40/],
  [selig(loop.slice(0, -8)), /outline is missing/],
  [selig().replace(/-(\S+)/g, '($1)'), /Line 23 /],
  [selig(upper), /outline is missing/],
  [selig([...loop, ...loop]), /once round one wing/],
  [selig(loop, ([x, y]) => `${y} ${x}`), /taller than it is long/],
  [selig(loop, ([x, y]) => `${x} ${x > 0.5 && x < 0.9 ? 0.06 - y : y}`), /surfaces cross/],
  [selig(loopOf(naca({ thickness: 0.01 }))), /too thin/],
  [selig(loopOf(naca({ count: 1001 }))), /more than 2000 points/],
])('a file that is no wing is refused with the cause (%#)', (content, cause) => {
  expect(() => parseAerofoil(content)).toThrow(cause);
});

test('a damaged file gives a usable shape or a reason, and never another error', () => {
  const damage = fc.tuple(
    fc.constantFrom(selig(), lednicer()),
    fc.nat(700),
    fc.nat(700),
    fc.string(),
  );
  fc.assert(
    fc.property(damage, ([content, from, length, inserted]) => {
      let usable;
      try {
        const { shape } = parseAerofoil(
          content.slice(0, from) + inserted + content.slice(from + length),
        );
        usable = isShapeCode(shape) && !readShape(shape).refusal;
      } catch (error) {
        usable = error instanceof TranslatedError;
      }
      expect(usable).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the title is the first line, unless that holds numbers or column headings', () => {
  const titles = ['"NACA 4412",', 'Name,NACA 4412', 'x/c,y/c', ''].map(
    (first) => parseAerofoil(selig().replace('NACA 4412', first)).title,
  );
  expect(titles).toEqual(['NACA 4412', 'NACA 4412', '', '']);
});

test('a file that is too large is refused before it is read', async () => {
  await expect(readAerofoil({ size: MAX_BYTES + 1 })).rejects.toThrow(/larger than 200 kB/);
});
