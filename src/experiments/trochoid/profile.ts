/** One wave from the side. Lengths are in metres, with y from the centres of the surface's orbits. */
import {
  BREAKING_SHARPNESS,
  BREAKING_STEEPNESS,
  type Trochoid,
} from '../../physics/sea/trochoid.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { drawFloat } from './float.ts';
import type { TrochoidSettings } from './settings.ts';
import { text } from './strings.ts';

/** Columns of particles to a wavelength, rows of them, and straight pieces to a wavelength. */
const COLUMNS = 8;
const ROWS = 7;
const PIECES = 96;
/** Rows are this many wavelengths apart. */
const ROW_GAP = 1 / 8;

export interface Profile {
  readonly wave: Trochoid;
  readonly settings: TrochoidSettings;
  /** Where a crest is, and where the water that started at the middle now has its orbit. */
  readonly crest: number;
  readonly water: number;
  readonly floatX: number;
}

/** The x of a series of points `gap` apart that includes `through`, at or just beyond the left `edge`. */
function leftmost(through: number, gap: number, edge: number): number {
  return through - gap * Math.ceil((through + edge) / gap);
}

/** Traces the particles whose orbits are centred at the height `z`, between two centres. */
function traceLayer(
  sketch: Sketch,
  { wave, crest }: Profile,
  z: number,
  from: number,
  to: number,
): Sketch {
  const orbit = wave.orbitAt(z);
  const pieces = Math.ceil((PIECES * Math.abs(to - from)) / wave.wavelength) || 1;
  sketch.path();
  for (let piece = 0; piece <= pieces; piece++) {
    const centre = from + ((to - from) * piece) / pieces;
    const angle = (centre - crest) / wave.radius;
    sketch.to(centre - orbit * Math.sin(angle), z + orbit * Math.cos(angle));
  }
  return sketch;
}

function drawWater(sketch: Sketch, profile: Profile, edge: number): void {
  const { wavelength } = profile.wave;
  const fillBelow = (z: number): Sketch =>
    traceLayer(sketch, profile, z, -edge, edge)
      .to(edge, -2 * edge)
      .to(-edge, -2 * edge);
  fillBelow(0).fill('accent', sketch.dark ? 0.36 : 0.2);
  // The bands are layers of the same water all the while, and darken with depth.
  for (let band = 1; band < 2 * ROWS; band++) {
    fillBelow((-band * ROW_GAP * wavelength) / 2).fill(
      sketch.dark ? 'page' : 'accent',
      sketch.dark ? 0.13 : 0.035,
    );
  }
  traceLayer(sketch, profile, 0, -edge, edge).stroke('accent', 2);
}

function drawOrbits(sketch: Sketch, { wave, crest, water }: Profile, edge: number): void {
  const gap = wave.wavelength / COLUMNS;
  for (let row = 0; row < ROWS; row++) {
    const z = -row * ROW_GAP * wave.wavelength;
    const orbit = wave.orbitAt(z);
    for (let x = leftmost(water, gap, edge); x < edge; x += gap) {
      const angle = (x - crest) / wave.radius;
      sketch.circle(x, z, orbit).stroke('text', 0.75, 0.3);
      sketch
        .circle(x - orbit * Math.sin(angle), z + orbit * Math.cos(angle), 2 * sketch.point)
        .fill('text', 0.9);
    }
  }
}

/** Draws the circle that rolls under a rail and traces the wave. Its marked point is one particle of the surface. */
function drawCircle(sketch: Sketch, profile: Profile, edge: number): void {
  const { wave, crest, water } = profile;
  const { radius, amplitude, wavelength } = wave;
  const { point } = sketch;
  // When the circle has rolled off one side of the view, another enters from the other.
  const lap = wavelength * Math.ceil((2 * edge) / wavelength);
  const x = water - lap * Math.round(water / lap);
  const angle = (x - crest) / radius;
  const tooth = wavelength / 12;

  sketch.line(-edge, radius, edge, radius);
  for (let at = leftmost(crest, tooth, edge); at < edge; at += tooth) {
    sketch.from(at, radius).to(at, radius + 4 * point);
  }
  sketch.stroke('quiet', 1.25, 0.8);
  traceLayer(sketch, profile, 0, x, edge).stroke('caution', 2.5);
  sketch.circle(x, 0, radius).fill('caution', 0.07);
  for (let spoke = 0; spoke < 12; spoke++) {
    const direction = angle + (spoke * Math.PI) / 6;
    const [across, up] = [-Math.sin(direction), Math.cos(direction)];
    const inner = spoke === 0 ? 0 : radius - 4 * point;
    sketch.from(x + inner * across, inner * up).to(x + radius * across, radius * up);
  }
  sketch.stroke('caution', 1.25, 0.9);
  const [tipX, tipY] = [x - amplitude * Math.sin(angle), amplitude * Math.cos(angle)];
  sketch.glow(tipX, tipY, 20 * point, 'caution');
  sketch.ball(tipX, tipY, 4.5 * point, 'caution');
}

function drawSine(sketch: Sketch, { wave, crest }: Profile, edge: number): void {
  sketch.path();
  for (let x = -edge; x < edge; x += wave.wavelength / PIECES)
    sketch.to(x, wave.amplitude * Math.cos((x - crest) / wave.radius));
  sketch.stroke('text', 1.5, 0.9, true);
}

function drawLimit(sketch: Sketch, { wave }: Profile, edge: number): void {
  const y = (BREAKING_STEEPNESS * wave.wavelength) / 2;
  sketch.line(-edge, y, edge, y).stroke('rose', 1, 0.8);
  const { point, span } = sketch;
  sketch.label(text().limit, 12 * point - span / 2, y + 11 * point, 'rose', 'left');
}

/** Marks the part of each crest that stands above the limit. */
function markBreaking(sketch: Sketch, profile: Profile, edge: number): void {
  const { wavelength, radius, sharpness } = profile.wave;
  const half = radius * Math.acos(BREAKING_SHARPNESS / sharpness);
  for (let x = leftmost(profile.crest, wavelength, edge); x < edge; x += wavelength) {
    traceLayer(sketch, profile, 0, x - half, x + half).stroke('rose', 4);
  }
}

export function drawProfile(sketch: Sketch, profile: Profile): void {
  const { wave, settings, crest, floatX } = profile;
  // The view may still be gliding in from a far longer wave's.
  const edge = Math.min(sketch.span / 2 + wave.radius, 12 * wave.wavelength);
  sketch.glow(0.25 * sketch.span, 0.1 * sketch.span, 0.6 * sketch.span, 'caution', 0.16);
  drawWater(sketch, profile, edge);
  if (settings.orbits) drawOrbits(sketch, profile, edge);
  if (settings.sine) drawSine(sketch, profile, edge);
  if (settings.limit) drawLimit(sketch, profile, edge);
  if (settings.circle) drawCircle(sketch, profile, edge);
  if (wave.sharpness > BREAKING_SHARPNESS) markBreaking(sketch, profile, edge);
  drawFloat(sketch, floatX, wave.heightAt(floatX - crest), wave.slopeAt(floatX - crest));
}
