/**
 * Reads an aerofoil's coordinate file. Selig's layout goes once round the wing from its trailing
 * edge. Lednicer's gives the number of points on each surface, and then each from its leading edge.
 */
import { excerpt } from '../../../core/settings.ts';
import { TranslatedError } from '../../../core/text.ts';
import { codeOf, repairOutline, readShape } from '../../../physics/flow/outline.ts';
import type { Point } from '../../../physics/flow/shapes.ts';
import { readText } from '../../../platform/files.ts';
import { text } from './strings.ts';

export const MAX_BYTES = 200_000;
export const MAX_POINTS = 2000;
const MIN_POINTS = 4;
const LONGEST_TITLE = 60;
/** Chords: how far short of the other one a surface may end. Coarse files leave a gap of one point. */
const WIDEST_GAP = 0.11;
/** Chords that a path round the wing may travel along x. Once there and back is 2. */
const LONGEST_PATH = 2.3;

/** Fortran writes its exponents with a D. */
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)([ed][+-]?\d+)?$/i;

export interface Aerofoil {
  /** Empty if the file has none. */
  readonly title: string;
  /** As `codeOf` writes it. */
  readonly shape: string;
}

interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** Empty unless it holds only numbers. */
  readonly values: readonly number[];
}

function valuesIn(line: string): number[] {
  const plain = line
    .replace(/(#|!|\/\/).*/, '')
    .replaceAll('−', '-')
    .replace(/"([+-]?\d+),(\d+)"/g, '$1.$2')
    // In a file with no minus sign, brackets round one number may stand for it, so they stay.
    .replace(/^\s*\((.*)\)\s*$/, '$1')
    .replace(/["'%]/g, ' ')
    // In fixed columns a minus sign can take the place of the space.
    .replace(/(\.\d+)-(?=\d*\.)/g, '$1 -');
  // A comma is a decimal mark only where something else separates the numbers.
  const cells = [/[\s;|]+/, /[\s;|,]+/]
    .map((separator) => plain.split(separator).filter(Boolean))
    .find((all) => all.length > 1 && all.every((cell) => NUMBER.test(cell) && !/^,|,$/.test(cell)));
  const values = (cells ?? []).map((cell) => Number(cell.replace(',', '.').replace(/d/i, 'e')));
  return values.every(Number.isFinite) ? values : [];
}

function linesOf(content: string): Line[] {
  // Old files end with Ctrl+Z.
  const plain = content.normalize('NFKC').replace(/[^\P{Cc}\s]/gu, ' ');
  // Tables from old reports bracket their estimates, and give a row of dots for a missing value.
  return (/[\s(]-\d*\.\d/.test(plain) ? plain.replace(/\((-?\d*\.\d+)\)/g, ' $1') : plain)
    .replace(/^[ \t]*[\d.]+[ \t]+\.{3,}[ \t]*$/gm, '')
    .split(/\r\n|\r|\n/)
    .map((line, i) => ({ number: i + 1, text: line.trim(), values: valuesIn(line) }))
    .filter((line) => /[\p{L}\p{N}]/u.test(line.text));
}

function badLine({ number, text: content }: Line): TranslatedError {
  return new TranslatedError(() => text().faults.line(String(number), excerpt(content)));
}

/** The lines of numbers. Labels and comments may stand between them, and notes after them. */
function coordinateLines(lines: readonly Line[]): Line[] {
  const last = lines.findLast(({ values }) => values.length > 0)?.number ?? 0;
  // After the last point, a note may begin with a number too, but not with a fraction.
  const isDamaged = (line: Line): boolean =>
    (line.number < last ? /^[^\p{L}#!/]*\d/u : /^["(+-]*\d*[.,]\d/).test(line.text);
  const rows: Line[] = [];
  for (const line of lines) {
    if (line.values.length > 0) rows.push(line);
    else if (rows.length === 0) continue;
    // Spreadsheets from plotting sites go on with the camber line and the chord line.
    else if (/^\W*(camber|chord) line/i.test(line.text)) break;
    else if (isDamaged(line)) throw badLine(line);
  }
  return rows;
}

/** Each row's x and y. A column that numbers the rows, or that never changes as z does, is left out. */
function pointsOf(rows: readonly Line[]): Point[] {
  const width = rows[Math.floor(rows.length / 2)].values.length;
  const odd = rows.find(({ values }) => values.length !== width);
  if (odd) throw badLine(odd);
  const [first] = rows;
  const countsBy = (step: number, column: number): boolean =>
    rows.every(({ values }, i) => values[column] === first.values[column] + step * i);
  const columns = [...first.values.keys()].filter(
    (column) => width === 2 || !(countsBy(0, column) || countsBy(1, column)),
  );
  if (columns.length !== 2) throw badLine(first);
  return rows.map(({ values }) => [values[columns[0]], values[columns[1]]]);
}

function extentOf(points: readonly Point[], axis: 0 | 1): { min: number; size: number } {
  const coordinates = points.map((point) => point[axis]);
  const min = Math.min(...coordinates);
  return { min, size: Math.max(...coordinates) - min };
}

/** The points, without the line that some files have before them: Lednicer's counts, or a grid's bounds. */
function readPoints([first, ...rest]: readonly Line[]): Point[] {
  const points = pointsOf(rest);
  const { min, size } = extentOf(points, 0);
  // In per cent of the chord a first point can be two whole numbers too, but the nose does not follow it.
  const areCounts =
    first.values.length === 2 &&
    first.values.every((value) => Number.isInteger(value) && value > 1) &&
    points[0][0] - min < size / 2;
  const promised = first.values[0] + first.values[1];
  if (areCounts && points.length < promised)
    throw new TranslatedError(() => text().faults.count(String(promised), String(points.length)));
  return areCounts || first.values.length > rest[0].values.length
    ? points
    : pointsOf([first, ...rest]);
}

/** Puts the points of either layout in order round the wing, and in chords. */
function outlineOf(given: readonly Point[]): Point[] {
  const { min, size } = extentOf(given, 0);
  if (extentOf(given, 1).size >= 1.05 * size) throw new TranslatedError(() => text().faults.tall);
  let points = given.map(([x, y]): Point => [(x - min) / size, y / size]);
  const gap = (i: number, j: number): number => Math.abs(points.at(i)![0] - points.at(j)![0]);
  let joint = 0;
  // A list that ends far from its start may give both surfaces in the same direction.
  if (gap(0, -1) > 0.5) {
    const direction = Math.sign(points.at(-1)![0] - points[0][0]);
    const second = points.findIndex(([x], i) => i > 0 && direction * (points[i - 1][0] - x) > 0.5);
    if (second > 0) points = [...points.slice(0, second).reverse(), ...points.slice(second)];
    joint = second > 0 ? gap(second - 1, second) : 0;
  }
  if (points.reduce((path, _, i) => path + gap(i, i - 1), 0) > LONGEST_PATH)
    throw new TranslatedError(() => text().faults.order);
  if (Math.max(joint, gap(0, -1)) > WIDEST_GAP) throw new TranslatedError(() => text().faults.open);
  return points.filter(([x, y], i) => x !== points.at(i - 1)![0] || y !== points.at(i - 1)![1]);
}

function titleOf([first]: readonly Line[]): string {
  const title = first.text.replace(/^name[,;\t:]/i, '').replace(/^[\s"#,;]+|[\s",;]+$/g, '');
  // Column headings are no title, and nor are letters in an encoding other than Unicode.
  const isTitle = first.values.length === 0 && !/^x\b.*\b[yz]\b|\uFFFD/i.test(title);
  return isTitle ? title.replace(/\s+/g, ' ').slice(0, LONGEST_TITLE) : '';
}

/** Throws a `TranslatedError` that names the cause if the text is no aerofoil. */
export function parseAerofoil(content: string): Aerofoil {
  const lines = linesOf(content);
  const rows = coordinateLines(lines);
  if (rows.length < MIN_POINTS) throw new TranslatedError(() => text().faults.empty);
  // One more line may hold the counts.
  const points = rows.length <= MAX_POINTS + 1 ? readPoints(rows) : undefined;
  if (!points || points.length > MAX_POINTS)
    throw new TranslatedError(() => text().faults.many(String(MAX_POINTS)));
  const { outline, refusal, untangled } = repairOutline(outlineOf(points), 0.5);
  if (untangled) throw new TranslatedError(() => text().faults.crossed);
  const shape = codeOf(outline);
  if (refusal || readShape(shape).refusal) throw new TranslatedError(() => text().faults.thin);
  return { title: titleOf(lines), shape };
}

/** Reads an aerofoil file. If the file has no title, its name is used. */
export async function readAerofoil(file: File): Promise<Aerofoil> {
  if (file.size > MAX_BYTES)
    throw new TranslatedError(() => text().faults.large(String(MAX_BYTES / 1000)));
  const { title, shape } = parseAerofoil(await readText(file));
  return { title: title || file.name.replace(/(.)\.\w+$/, '$1').slice(0, LONGEST_TITLE), shape };
}
