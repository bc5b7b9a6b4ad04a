import type { Strobe } from '../../../runtime/strobe.ts';
import type { LiquidId } from '../../../physics/liquid/liquids.ts';
import { VISIBLE_SLOPE, type WaveStats } from '../../../physics/liquid/surface.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import { hasWall, type PictureGrid } from './picture-grid.ts';
import { Projection } from './projection.ts';
import {
  ALL_LOOKS,
  CAUSTIC_SIZE,
  TABLE_NAMES,
  showsFloor,
  tableName,
  VIEW,
  VIEW_LENGTH,
  type ViewUniforms,
  type ViewSettings,
} from './view.ts';

/** What the exposure needs to know of a liquid. */
export interface ExposureSubject {
  readonly setup: { readonly liquid: LiquidId | 'custom' };
  readonly grid: PictureGrid;
  /** The wavelength that the settings favour, in mm. */
  readonly wavelength: number;
}

/** `VIEW.tint` and `VIEW.gloss`. They are chosen by eye, and tell the liquids apart. */
const MATERIALS: Record<LiquidId | 'custom', readonly [number, number, number, number]> = {
  water: [0.006, 0.31, 0.48, 5],
  ethanol: [0.09, 0.22, 0.42, 5],
  'oil-5': [0.06, 0.3, 0.27, 6],
  'oil-20': [0.1, 0.3, 0.2, 6],
  'glycerol-60': [0.16, 0.18, 0.38, 6],
  'olive-oil': [0.46, 0.3, 0.015, 7],
  mercury: [0, 0, 0, 3.5],
  custom: [0.05, 0.25, 0.32, 5],
};

/** The exposure adapts to rms slopes down to this. Anything fainter fades from sight. */
const FAINTEST_SLOPE = 0.02;
/** A ripple tank's waves are gentler, and may fill only a small part of it. */
const FAINTEST_IN_TANK = 0.003;
/** The lamps adapt only down to these slopes. Set for fainter ripples, their sharp edges would flicker. */
const FAINTEST_FOR_LAMPS: Partial<Record<(typeof TABLE_NAMES)[number], number>> = {
  water: 0.03,
  studio: 0.1,
  'ring-light': 0.1,
};
/** The time constant with which the exposure adapts, in s. */
const ADAPT_TIME = 0.5;
/** The rms slope that a tilted view aims to draw. */
const DRAWN_SLOPE = 0.42;
/** Scales that are stated take these values, times a power of ten. */
const ROUND_VALUES = [1, 1.5, 2, 3, 4, 5, 7, 10];
/** Rays of the lamp across the dish: enough for each wave, but no more than the pixels can show. */
const RAYS = { perWave: 34, pixelsEach: 2.2, max: 400 };

/** The rms slope from which this look shows that there are waves. */
export function faintestShown(
  { look }: Pick<ViewSettings, 'look'>,
  { setup }: ExposureSubject,
): number {
  return Math.max(VISIBLE_SLOPE, 0.1 * (FAINTEST_FOR_LAMPS[tableName(look, setup.liquid)] ?? 0));
}

/** The largest round value up to `max`. The present one is kept if it is near, so that a scale holds steady. */
function roundScale(max: number, present?: number): number {
  if (present !== undefined && present <= 1.05 * max && present > 0.6 * max) return present;
  const power = 10 ** Math.floor(Math.log10(max));
  return power * (ROUND_VALUES.findLast((value) => power * value <= max) ?? 1);
}

/**
 * Keeps the view up to date. It moves the lamp and the floor to suit the waves,
 * so that faint ripples and steep patterns both show. In a ripple tank it does so for each place separately.
 */
export class AutoExposure {
  readonly view: ViewUniforms = new Float32Array(VIEW_LENGTH);
  /** mm at the ends of the height map. */
  fullHeight = 1;
  exaggeration = 1;
  /** The points at which the lamp is sampled: an odd number. Each costs a whole lattice of rays. */
  lampPoints = 1;

  /** What the view is set for, and what it is adapting to: an rms slope and a wavelength in mm. */
  private slope = FAINTEST_SLOPE;
  private wavelength = 1;
  private wantedSlope = FAINTEST_SLOPE;
  private wantedWavelength = 1;
  /** mm */
  private rimHeight = 1;
  private expectedWavelength = 1;
  private nodalLines = false;
  /** Whether the picture is a square cut out of a ripple tank. */
  private cropped = false;

  configure({ grid, setup, wavelength }: ExposureSubject, viewSettings: ViewSettings): void {
    const { view } = this;
    const projection = new Projection(grid, viewSettings);
    view.set(MATERIALS[setup.liquid], VIEW.tint);
    view.set([projection.cosTilt, projection.sinTilt], VIEW.tilt);
    view.set([projection.cosTurn, projection.sinTurn], VIEW.turn);
    view[VIEW.halfWidth] = grid.width / 2;
    this.cropped = grid.shownWidth !== undefined;
    view[VIEW.slant] = !this.cropped && hasWall(grid) ? grid.width / 2 : 0;
    view[VIEW.look] = ALL_LOOKS.indexOf(viewSettings.look);
    view[VIEW.table] = TABLE_NAMES.indexOf(tableName(viewSettings.look, setup.liquid));
    view[VIEW.halfSpan] = projection.halfSpan;
    view[VIEW.spacing] = grid.spacing;
    this.rimHeight = projection.rimHeight;
    this.expectedWavelength = wavelength;
    this.nodalLines = viewSettings.nodalLines;
  }

  /** Takes a new measurement of the waves. With `resetScales`, the scales forget what they were. */
  setWaveStats(stats: WaveStats, model: ExposureSubject, resetScales: boolean): void {
    // The measured wavelength may differ from the expected one, and means nothing when there is only noise.
    const confidence = clamp(stats.slope / (0.1 * FAINTEST_SLOPE) - 1, 0, 1);
    const measured = confidence > 0 ? stats.wavelength : 0;
    this.wantedSlope = Math.max(stats.slope, this.cropped ? FAINTEST_IN_TANK : FAINTEST_SLOPE);
    this.wantedWavelength = confidence * measured + (1 - confidence) * model.wavelength;

    const rms = (this.wantedSlope * this.wantedWavelength) / (2 * Math.PI);
    const peak = Math.max(stats.peak, 2 * rms);
    const steepest = Math.min(DRAWN_SLOPE / this.wantedSlope, this.rimHeight / (1.1 * peak));
    // A lone peak may go off the map, which would otherwise be grey everywhere else.
    // In a ripple tank, the waves at every source are such a peak.
    const range = 1.15 * Math.min(peak, (this.cropped ? 2.8 : 3.5) * rms);
    this.fullHeight = roundScale(range, resetScales ? undefined : this.fullHeight);
    this.exaggeration = roundScale(steepest, resetScales ? undefined : this.exaggeration);
    this.view[VIEW.meanLevel] = stats.meanLevel;
    this.view[VIEW.tallest] = Math.min(this.rimHeight, 2 * this.exaggeration * peak);
  }

  /** Adapts for `elapsed` seconds, and returns the view of what the strobe shows. */
  updateView(strobe: Strobe, size: number, elapsed: number): ViewUniforms {
    const { view } = this;
    const share = 1 - Math.exp(-elapsed / ADAPT_TIME);
    this.slope *= (this.wantedSlope / this.slope) ** share;
    this.wavelength *= (this.wantedWavelength / this.wavelength) ** share;

    strobe.writeWeights(view, VIEW.now, 0);
    strobe.writeWeights(view, VIEW.later, 0.25);
    view[VIEW.size] = size;
    view[VIEW.lampPoints] = this.lampPoints;
    const levelled = this.cropped && showsFloor(view);
    // Just past the focus of the crests, where the caustics are finest. A tank's average crest stops short
    // of its focus, so that weaker and stronger waves can be told from it.
    view[VIEW.lever] = ((levelled ? 0.12 : 0.19) * this.wavelength) / this.slope;
    // A tank mirrors less of the room, since the window would hide the waves in one corner.
    view[VIEW.fullSlope] =
      (levelled ? 7 : 2.8) *
      Math.max(this.slope, FAINTEST_FOR_LAMPS[TABLE_NAMES[view[VIEW.table]]] ?? 0);
    view[VIEW.fullHeight] = this.fullHeight;
    view[VIEW.exaggeration] = this.exaggeration;
    const wavenumber = (2 * Math.PI) / this.wavelength;
    view[VIEW.nodalWavenumber] = this.nodalLines ? wavenumber : 0;
    view[VIEW.levelWavenumber] = levelled ? wavenumber : 0;

    // These depend on the expected wavelength, since a lattice that kept changing would shimmer.
    const waves = (2 * view[VIEW.halfSpan]) / this.expectedWavelength;
    const rays = RAYS.perWave * Math.max(waves, 10);
    // A levelled ray moves by less than a quarter of a wavelength.
    view[VIEW.margin] = levelled ? Math.ceil(size / waves / 4) + 2 : 0;
    view[VIEW.causticSize] = Math.min(Math.ceil(1.3 * size), CAUSTIC_SIZE);
    view[VIEW.rays] = Math.ceil(Math.min(rays, RAYS.max, size / RAYS.pixelsEach));
    view[VIEW.dots] = Math.round(Math.min(clamp(6 * waves, 64, 160), size / 5));
    return view;
  }
}
