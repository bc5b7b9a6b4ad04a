/** The sea's height map, and the files that hold it. Heights are in metres above still water. */
import type { DataFile } from '../../core/experiment.ts';
import type { Field } from '../../physics/numerics/field.ts';
import { formatNumber, formatSigned } from '../../core/numbers.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { pictureFile } from '../../platform/capture.ts';
import { text } from './strings.ts';

/** Points on a side. An odd number puts one at the centre. */
const SIDE = 257;
/** Points to a chief wavelength. The shortest wave of a sea then has nearly three. */
const DENSITY = 32;
/** Pixels of the image: across each point, and of the scale under the map. */
const ZOOM = 3;
const FOOTER = 96;
const MARGIN = 20;
const NAME = 'minamo-height-map';

export function heightMap(wavelength: number, heightAt: (x: number, y: number) => number): Field {
  const spacing = wavelength / DENSITY;
  const coordinate = (index: number): number => (index - (SIDE - 1) / 2) * spacing;
  const values = Float32Array.from({ length: SIDE * SIDE }, (_, i) =>
    heightAt(coordinate(i % SIDE), coordinate(Math.floor(i / SIDE))),
  );
  return { width: SIDE, height: SIDE, spacing, values };
}

/** The first row gives each column's x, and the first column each row's y. The greatest y comes first. */
export function heightMapCsv({ width, height, spacing, values }: Field): string {
  const coordinate = (index: number, count: number): number =>
    toDigits((index - (count - 1) / 2) * spacing, 9);
  const xs = Array.from({ length: width }, (_, column) => coordinate(column, width));
  const rows = Array.from({ length: height }, (_, row) => [
    coordinate(row, height),
    ...Array.from(values.subarray(row * width, (row + 1) * width), (value) => toDigits(value, 5)),
  ]);
  const lines = [[text().heightMap.corner, ...xs], ...rows.toReversed()];
  // The byte-order mark makes a spreadsheet read the Japanese heading as UTF-8.
  return `\ufeff${lines.map((cells) => `${cells.join()}\r\n`).join('')}`;
}

/** The heights that black and white stand for: the lowest and the highest, as the scale prints them. */
function greyRange({ values }: Field): [number, number] {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  return high > low ? [toDigits(low, 4), toDigits(high, 4)] : [-1, 1];
}

/** Grey is in proportion to height. The scales of height and length are under the map. */
function heightMapImage(field: Field): Promise<File> {
  const { width, height, spacing, values } = field;
  const [low, high] = greyRange(field);
  const [across, down] = [ZOOM * width, ZOOM * height];
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: across, height: down + FOOTER });
  const context = canvas.getContext('2d')!;
  const pixels = context.createImageData(across, down);
  for (let i = 0; i < across * down; i++) {
    const row = height - 1 - Math.floor(i / across / ZOOM);
    const value = values[row * width + Math.floor((i % across) / ZOOM)];
    pixels.data.fill((255 * (value - low)) / (high - low), 4 * i, 4 * i + 3);
    pixels.data[4 * i + 3] = 255;
  }
  context.putImageData(pixels, 0, 0);

  const words = text().heightMap;
  const ramp = context.createLinearGradient(MARGIN, 0, across - MARGIN, 0);
  ramp.addColorStop(0, 'black');
  ramp.addColorStop(1, 'white');
  context.fillStyle = 'white';
  context.fillRect(0, down, across, FOOTER);
  context.fillStyle = ramp;
  context.fillRect(MARGIN, down + 14, across - 2 * MARGIN, 16);
  context.strokeRect(MARGIN - 0.5, down + 13.5, across - 2 * MARGIN + 1, 17);
  context.fillStyle = 'black';
  context.font = '18px system-ui, sans-serif';
  context.fillText(words.range(formatSigned(low, 4), formatSigned(high, 4)), MARGIN, down + 56);
  context.fillText(words.size(formatNumber(width * spacing, 5)), MARGIN, down + 82);
  // A program cannot read the printed scale, so the name has it too.
  return pictureFile(
    canvas,
    `${NAME}_black_${low}m_white_${high}m_side_${toDigits(width * spacing, 5)}m`,
  );
}

export function heightMapFiles(field: () => Field): DataFile[] {
  return [
    {
      name: () => text().heightMap.csv,
      icon: 'file',
      make: async () => new File([heightMapCsv(field())], `${NAME}.csv`, { type: 'text/csv' }),
    },
    { name: () => text().heightMap.image, icon: 'picture', make: () => heightMapImage(field()) },
  ];
}
