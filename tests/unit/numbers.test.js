import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import {
  formatNumber,
  parseNumber,
  setLocale,
  formatSigned,
  withoutUnit,
} from '../../src/core/numbers.ts';

const SEEDED = { seed: 20261225, numRuns: 300 };

/** With those that have other digits, other minus signs or direction marks, and malformed tags. */
const LOCALES = [
  ['en-US', '.'],
  ['ja-JP', '.'],
  ['de-DE', ','],
  ['de-CH', '.'],
  ['fr-FR', ','],
  ['sv-SE', ','],
  ['ar-EG', '.'],
  ['fa-IR', '.'],
  ['he-IL', '.'],
  ['de-u-nu-fullwide', ','],
  ['zz', '.'],
  ['en_US@posix', '.'],
  ['', '.'],
];

const anyNumber = fc
  .tuple(fc.integer({ min: -999_999_999, max: 999_999_999 }), fc.integer({ min: -18, max: 3 }))
  .map(([digits, exponent]) => Number(`${digits}e${exponent}`));
const fullWidth = (plain) =>
  plain.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

afterEach(() => setLocale('en'));

test.each(LOCALES)('in “%s” the mark is “%s”, and what is shown reads back', (tag, mark) => {
  setLocale(mark === '.' ? 'de' : 'en');
  setLocale(tag);
  expect([0.18, -14000.5, -0].map((value) => formatSigned(value, 6))).toEqual([
    `0${mark}18`,
    `−14000${mark}5`,
    '0',
  ]);
  fc.assert(
    fc.property(anyNumber, fc.integer({ min: 1, max: 9 }), (value, digits) => {
      const shown = formatNumber(value, digits);
      const read = parseNumber(shown);
      expect(Math.abs(read - value)).toBeLessThanOrEqual(Math.abs(value) * 5 * 10 ** -digits);
      expect(formatNumber(read, digits)).toBe(shown);
      expect(parseNumber(formatSigned(value, digits))).toBe(read);
      expect(parseNumber(fullWidth(shown))).toBe(read);
    }),
    SEEDED,
  );
});

test.each([
  ['０．１８', 'g', 0.18],
  ['０，１８', 'g', 0.18],
  ['０。１８ｇ', 'g', 0.18],
  ['０、１８', 'g', 0.18],
  ['ー２', '°', -2],
  ['－２°', '°', -2],
  ['−２', '', -2],
  ['１ｅー２', 'g', 0.01],
  ['４０Ｈｚ', 'Hz', 40],
  ['　４０　ｈｚ　', 'Hz', 40],
  ['40㎐', 'Hz', 40],
  ['5 mm²/s', 'mm²/s', 5],
  ['５ｍｍ２／ｓ', 'mm²/s', 5],
  ['４０ｍｍ', 'Hz', undefined],
  ['１、０００。５', 'kg/m³', undefined],
  ['ー', 'g', undefined],
  ['Hz', 'Hz', undefined],
])('“%s” typed for %s is %s', (typed, unit, value) => {
  expect(parseNumber(withoutUnit(typed, unit))).toBe(value);
});
