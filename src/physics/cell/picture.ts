/** The cell's surface on a grid of square cells: for the picture, the graphs and a script. */
import type { Surface } from '../liquid/surface.ts';
import { Fft } from '../numerics/fft.ts';
import { lagrangeWeights, weighted } from '../numerics/lagrange.ts';
import { lastRiseOf } from '../spectral/scheme.ts';
import type { Grid } from '../surface/grid.ts';
import type { SampledSurface } from '../surface/probe.ts';
import { flatSurface } from '../surface/surface.ts';
import type { Amplitudes } from './basis.ts';
import { multiply } from './blocks.ts';
import type { CellDish, CellModel } from './model.ts';
import type { NormalModes } from './normal-modes.ts';
import { WaveShapes } from './shapes.ts';
import { toModes, type CellState } from './state.ts';
import { oscillatorAt } from './wave-stats.ts';

/** Cells past the rim that are given a height, for the picture to interpolate between. */
const PAST_RIM = 1.5;

/** Sums the waves on circles by FFT, and interpolates between those points. */
export class SurfaceBuilder {
  private readonly fft: Fft;
  /** Two fields on the circles. Each circle repeats its first three points at its end. */
  private readonly re: Float64Array;
  private readonly im: Float64Array;
  /** For each cell that has a height: its index, its place among the circles, and its place round them. */
  private readonly places: Float64Array;

  constructor(
    private readonly shapes: WaveShapes,
    private readonly grid: Grid,
  ) {
    const { columns, rows, spacing, distance } = grid;
    const { radius, basis } = shapes.modes;
    const points = basis.reach <= 44 ? 256 : 512;
    this.fft = new Fft(points);
    this.re = new Float64Array(shapes.radii * (points + 3));
    this.im = new Float64Array(this.re.length);
    const places: number[] = [];
    distance.forEach((inside, cell) => {
      if (inside < -PAST_RIM * spacing) return;
      const [x, y] = [
        (cell % columns) - (columns - 1) / 2,
        Math.floor(cell / columns) - (rows - 1) / 2,
      ];
      const round = (points * Math.atan2(y, x)) / (2 * Math.PI);
      // A cell past the rim takes the height of its mirror image.
      const out = Math.max(0, 1 - Math.abs(inside) / radius) * (shapes.radii - 1);
      places.push(cell, out, round < 1 ? round + points : round);
    });
    this.places = Float64Array.from(places);
  }

  /** The height, and the velocity over the last `timeStep` seconds, in mm and mm/s. */
  surfaceOf(
    { pairs }: CellState,
    timeStep: number,
    into: Surface = flatSurface(this.grid),
  ): Surface {
    const { modes } = this.shapes;
    const { height, potential } = toModes(modes, pairs[0]);
    const rises = height.map((x, at) => {
      const [ofHeight, ofPotential] = lastRiseOf(oscillatorAt(modes, at >> 1), timeStep);
      return ofHeight * x + ofPotential * potential[at];
    });
    return this.fieldsOf(pairs[0].height, multiply(modes.toHeight, rises, height), into);
  }

  /** Any two fields, from their amplitudes in units of the radius. */
  fieldsOf(a: Amplitudes, b: Amplitudes, into: Surface = flatSurface(this.grid)): Surface {
    const { re, im, places } = this;
    const { radii, modes } = this.shapes;
    const length = this.fft.size + 3;
    this.sumOnCircles(a, b);
    const [outward, round] = [new Float64Array(4), new Float64Array(4)];
    for (let at = 0; at < places.length; at += 3) {
      let first = length * lagrangeWeights(outward, places[at + 1], radii - 1);
      first += lagrangeWeights(round, places[at + 2], length - 1);
      let height = 0;
      let velocity = 0;
      for (let circle = 0; circle < 4; circle++, first += length) {
        height += outward[circle] * weighted(round, re, first);
        velocity += outward[circle] * weighted(round, im, first);
      }
      into.height[places[at]] = modes.radius * height;
      into.velocity[places[at]] = modes.radius * velocity;
    }
    return into;
  }

  /** The two fields share each transform, as its real and imaginary parts. */
  private sumOnCircles(a: Amplitudes, b: Amplitudes): void {
    const { re, im, fft } = this;
    const { radii, table, modes } = this.shapes;
    const { firsts } = modes.basis;
    const points = fft.size;
    re.fill(0);
    im.fill(0);
    for (let circle = 0, start = 0; circle < radii; circle++, start += points + 3) {
      for (let m = 0; m < firsts.length - 1; m++) {
        let aRe = 0;
        let aIm = 0;
        let bRe = 0;
        let bIm = 0;
        for (let wave = firsts[m]; wave < firsts[m + 1]; wave++) {
          const size = table[wave * radii + circle];
          aRe += size * a[2 * wave];
          aIm += size * a[2 * wave + 1];
          bRe += size * b[2 * wave];
          bIm += size * b[2 * wave + 1];
        }
        const mirror = start + (-m & (points - 1));
        re[mirror] = aRe + bIm;
        im[mirror] = bRe - aIm;
        re[start + m] = aRe - bIm;
        im[start + m] = aIm + bRe;
      }
      fft.line(re, im, start, 1, true);
      re.copyWithin(start + points, start, start + 3);
      im.copyWithin(start + points, start, start + 3);
    }
  }
}

const builders = new WeakMap<NormalModes, SurfaceBuilder>();

/** Each dish's builder is made once, when it is first needed. */
export function builderFor({ modes, grid }: CellDish): SurfaceBuilder {
  if (!builders.has(modes)) builders.set(modes, new SurfaceBuilder(new WaveShapes(modes), grid));
  return builders.get(modes)!;
}

export function surfaceOn(model: CellModel, state: CellState): SampledSurface {
  return { ...builderFor(model).surfaceOf(state, model.stepping.timeStep), samples: state.samples };
}
