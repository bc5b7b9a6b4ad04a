import type { Strobe } from '../../../core/strobe.ts';
import type { DishModel } from '../../../physics/dish/model.ts';
import type { Swell } from '../../../physics/dish/surface.ts';
import type { LiquidId } from '../../../physics/liquid/liquids.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import { Projection } from './projection.ts';
import { LOOKS, VIEW, VIEW_LENGTH, type View, type Viewing } from './view.ts';

/** `VIEW.tint` and `VIEW.gloss`. They are chosen by eye, and tell the liquids apart. */
const FINISH: Record<LiquidId | 'custom', readonly [number, number, number, number]> = {
  water: [0.004, 0.15, 0.23, 5],
  ethanol: [0.04, 0.13, 0.26, 5],
  'oil-5': [0.03, 0.17, 0.15, 6],
  'oil-20': [0.05, 0.18, 0.11, 6],
  'glycerol-60': [0.07, 0.1, 0.24, 6],
  'olive-oil': [0.3, 0.19, 0.006, 7],
  mercury: [0, 0, 0, 40],
  custom: [0.02, 0.15, 0.2, 5],
};

/** The camera adapts to rms slopes down to this. Anything fainter fades from sight. */
const FAINTEST_SLOPE = 0.02;
/** s that it takes to adapt. */
const ADAPTING = 0.5;

/**
 * Keeps the view up to date. Like a photographer it moves the lamp and the floor to suit the waves,
 * so that faint ripples and steep patterns both show; the slopes themselves are never changed.
 */
export class Camera {
  readonly view: View = new Float32Array(VIEW_LENGTH);
  fullHeight = 1;
  exaggeration = 1;

  /** What the view is set for, and what it is adapting to: an rms slope and a wavelength in mm. */
  private slope = FAINTEST_SLOPE;
  private wavelength = 1;
  private wantedSlope = FAINTEST_SLOPE;
  private wantedWavelength = 1;

  frame({ grid, setup }: DishModel, viewing: Viewing): void {
    this.view.set(FINISH[setup.liquid], VIEW.tint);
    this.view[VIEW.look] = LOOKS.indexOf(viewing.look);
    this.view[VIEW.halfSpan] = new Projection(setup, viewing).halfSpan;
    this.view[VIEW.spacing] = grid.spacing;
  }

  /** Takes a new measurement of the waves to adapt to. */
  meter(swell: Swell, model: DishModel, _afresh: boolean): void {
    // The waves on the water need not be the ones that the settings favour. Noise has no length.
    const trust = clamp(swell.slope / (0.1 * FAINTEST_SLOPE) - 1, 0, 1);
    const measured = trust > 0 ? swell.wavelength : 0;
    this.wantedSlope = Math.max(swell.slope, FAINTEST_SLOPE);
    this.wantedWavelength = trust * measured + (1 - trust) * model.wavelength;
    this.view[VIEW.meanLevel] = swell.meanLevel;
  }

  /** Adapts for `elapsed` seconds, and returns the view of what the strobe shows. */
  shoot(strobe: Strobe, size: number, elapsed: number): View {
    const { view } = this;
    const share = 1 - Math.exp(-elapsed / ADAPTING);
    this.slope *= (this.wantedSlope / this.slope) ** share;
    this.wavelength *= (this.wantedWavelength / this.wavelength) ** share;

    strobe.weigh(view, VIEW.now, 0);
    strobe.weigh(view, VIEW.later, 0.25);
    view[VIEW.size] = size;
    // Just past the focus of the crests, where the caustics are finest.
    view[VIEW.lever] = (0.175 * this.wavelength) / this.slope;
    view[VIEW.fullSlope] = 2.8 * this.slope;
    view[VIEW.fullHeight] = (2.5 * this.slope * this.wavelength) / (2 * Math.PI);
    const pixel = (2 * view[VIEW.halfSpan]) / size;
    view[VIEW.softness] = 0.012 + Math.min(1, ((5 * pixel) / this.wavelength) ** 2);
    return view;
  }
}
