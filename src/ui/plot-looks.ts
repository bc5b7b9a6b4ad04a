/** The marker shapes and dash patterns that tell series apart without their colours. */
import type { Ink } from '../render/inks.ts';

/** Each is a closed outline: its corners' distances from the centre, and the first corner's angle in steps. */
const OUTLINES = {
  triangle: { radii: [1.4, 1.4, 1.4], turn: 0 },
  square: { radii: [1.25, 1.25, 1.25, 1.25], turn: 0.5 },
  diamond: { radii: [1.35, 1.05, 1.35, 1.05], turn: 0 },
  downTriangle: { radii: [1.4, 1.4, 1.4], turn: 0.5 },
  star: { radii: Array.from({ length: 10 }, (_, i) => (i % 2 ? 0.65 : 1.55)), turn: 0 },
  plus: { radii: Array.from({ length: 12 }, (_, i) => (i % 3 === 2 ? 0.55 : 1.35)), turn: -0.5 },
};

export type Marker = 'circle' | keyof typeof OUTLINES;
/** CSS pixels of ink and of gap, in turn. A solid line has none. */
export type Dash = readonly number[];

const MARKERS = ['circle', ...Object.keys(OUTLINES)] as Marker[];
const INKS: readonly Ink[] = ['accent', 'rose', 'leaf', 'violet', 'caution', 'text'];
/** None of them is the pattern of the style `dashed`. */
const DASHES: readonly Dash[] = [
  [],
  [10, 3],
  [1.5, 2],
  [8, 2.5, 1.5, 2.5],
  [6, 2, 1.5, 2, 1.5, 2],
  [14, 3, 4, 3],
  [2, 5],
];

export interface Look {
  readonly ink: Ink;
  /** `dots` are small and pale, for many points. `marks` are large. */
  readonly style?: 'line' | 'thin' | 'dashed' | 'dots' | 'marks';
  /** The shape of dots or marks. It is a circle by default. */
  readonly marker?: Marker;
  readonly dash?: Dash;
}

/** CSS pixels: the width of a line, or the radius of a marker. */
export const SIZES = { line: 2, thin: 1.25, dashed: 1.25, dots: 2, marks: 3.5 };

export function hasMarkers({ style }: Look): boolean {
  return style === 'dots' || style === 'marks';
}

export function dashOf({ style, dash = [] }: Look): Dash {
  return style === 'dashed' ? [4, 3] : dash;
}

/** There are seven shapes and six inks, so the first 42 series all differ. */
export function lookOfSeries(index: number): Required<Omit<Look, 'style'>> {
  return {
    ink: INKS[index % INKS.length],
    marker: MARKERS[index % MARKERS.length],
    dash: DASHES[index % DASHES.length],
  };
}

/**
 * Returns a function that gives each ink's solid lines a dash pattern, in the order of `lines`. The
 * first stays solid. Apply it to both a figure's series and its legend.
 */
export function dashesFor(lines: readonly Look[]): <Line extends Look>(line: Line) => Line {
  const isSolid = (line: Look): boolean => !hasMarkers(line) && dashOf(line).length === 0;
  const inks = [...new Set(lines.filter(isSolid).map(({ ink }) => ink))];
  return (line) =>
    isSolid(line) && inks.includes(line.ink)
      ? { ...line, dash: lookOfSeries(inks.indexOf(line.ink)).dash }
      : line;
}

const rounded = (value: number): number => Math.round(100 * value) / 100;

/** SVG path data, which a canvas can also fill. Every shape has about the area of a circle of this radius. */
export function markerPath(marker: Marker, x: number, y: number, radius: number): string {
  if (marker === 'circle') {
    const half = (way: number): string => `a${radius} ${radius} 0 0 1 ${2 * way * radius} 0`;
    return `M${rounded(x - radius)} ${rounded(y)}${half(1)}${half(-1)}Z`;
  }
  const { radii, turn } = OUTLINES[marker];
  const corners = radii.map((reach, i) => {
    const angle = (2 * Math.PI * (i + turn)) / radii.length;
    const [across, up] = [Math.sin(angle), Math.cos(angle)].map((part) => part * reach * radius);
    return `${rounded(x + across)} ${rounded(y - up)}`;
  });
  return `M${corners.join('L')}Z`;
}
