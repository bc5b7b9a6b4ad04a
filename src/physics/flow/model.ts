/**
 * A wind tunnel, by the lattice Boltzmann method: from the settings to the rules for stepping it.
 *
 * Lengths are in chords, the length of the shape, and time is in chords travelled by the stream. The
 * stream runs along +x, called across, and y is up. Drag is positive downstream, lift upwards, and a
 * shape's angle nose up. With U the stream's speed and ν the viscosity, Re = U × chord ÷ ν. The rules and
 * the state are in lattice units, cells and steps, which `lattice.ts` defines.
 */
import { bodyOf, type Body } from './body.ts';
import type { TunnelGrid } from './lattice.ts';
import { readShape, type RepairedOutline } from './outline.ts';
import { toTunnelFrame, type Outline, type Pose } from './shapes.ts';

/**
 * `ahead` and `below` are from the origin to the inflow and to the floor. The open section's edges
 * move as an unbounded fluid would: see `far-field.ts`. The channel is Schäfer and Turek's (1996), with still walls and a parabolic
 * inflow. `speed` is the mean inflow in cells a step, which must stay far below that of sound.
 */
const SECTIONS = {
  open: {
    length: 9,
    height: 6,
    ahead: 2.5,
    below: 3,
    speed: 0.1,
    cells: { low: 16, medium: 28, high: 48 },
  },
  channel: {
    length: 22,
    height: 4.1,
    ahead: 2,
    below: 2,
    speed: 1 / 15,
    cells: { low: 10, medium: 20, high: 40 },
  },
} as const;

/** cells² a step. A higher viscosity makes the lattice show in the flow, so a slow flow takes shorter steps. */
const MAX_VISCOSITY = 1 / 9;
/** Smagorinsky's constant. His viscosity counts only where it exceeds the fluid's own. */
const EDDY_SCALE = 0.12;
/**
 * The speed through the sides for each unit of density. Three times this would let all sound out, but is
 * unstable.
 */
const SEEPAGE = 0.2;
/**
 * The density and each velocity are clamped to ± this, to stay finite. Only a shape that jumps comes near
 * it.
 */
const LIMIT = 0.4;

export interface TunnelSetup extends Pose {
  readonly reynolds: number;
  readonly shape: string;
  readonly section: keyof typeof SECTIONS;
  /** A number is the cells to a chord. */
  readonly quality: 'auto' | 'low' | 'medium' | 'high' | number;
}

/** In the order of the shaders' `Rules` block. */
export const RULE_NAMES = [
  'speed',
  'parabolic',
  'relaxation',
  'eddy',
  'limit',
  'outflow',
  'seepage',
] as const;

/**
 * `parabolic` is 1 for the channel, and otherwise 0. `relaxation` is τ = ½ + 3ν, and `eddy` is 9C².
 * `outflow` is the density past the exit for each unit of extra speed there: that of a sound wave on its way out.
 * `seepage` is the speed through the walls for each unit of density, likewise.
 */
export type FlowRules = Readonly<Record<(typeof RULE_NAMES)[number], number>>;

export interface TunnelModel {
  readonly setup: TunnelSetup;
  readonly grid: TunnelGrid;
  readonly rules: FlowRules;
  readonly shape: RepairedOutline;
  /** The shape as it stands in the tunnel. */
  readonly outline: Outline;
  readonly body: Body;
  /** Chords that the stream travels in a step. */
  readonly timeStep: number;
}

function sameGrid(a: TunnelSetup, b: TunnelSetup): boolean {
  return a.section === b.section && gridOf(a).columns === gridOf(b).columns;
}

export function sameBody(a: TunnelSetup, b: TunnelSetup): boolean {
  return sameGrid(a, b) && a.shape === b.shape && a.angle === b.angle && a.x === b.x && a.y === b.y;
}

/** Whether two models have the same grid and time step, so that they can share a state. */
export function sameSteps(a: TunnelModel, b: TunnelModel): boolean {
  return sameGrid(a.setup, b.setup) && a.timeStep === b.timeStep;
}

function gridOf({ section, quality }: TunnelSetup): TunnelGrid {
  const { length, height, ahead, below, cells } = SECTIONS[section];
  const cellsPerChord =
    typeof quality === 'number' ? quality : cells[quality === 'auto' ? 'medium' : quality];
  const [columns, rows] = [length, height].map((side) => Math.round(side * cellsPerChord));
  return { columns, rows, cellsPerChord, left: -ahead, bottom: -below };
}

/** The inflow's speed in cells a step, `height` cells above the floor. */
export function inflowAt({ speed, parabolic }: FlowRules, rows: number, height: number): number {
  return parabolic ? (6 * speed * height * (rows - height)) / (rows * rows) : speed;
}

/** Reuses the slow parts of `earlier` that still hold. */
export function modelTunnel(setup: TunnelSetup, earlier?: TunnelModel): TunnelModel {
  const grid = gridOf(setup);
  const viscousLimit = (MAX_VISCOSITY * setup.reynolds) / grid.cellsPerChord;
  const speed = Math.min(SECTIONS[setup.section].speed, viscousLimit);
  const shape = earlier?.setup.shape === setup.shape ? earlier.shape : readShape(setup.shape);
  const outline = shape.outline.map((corner) => toTunnelFrame(corner, setup));
  return {
    setup,
    grid,
    shape,
    outline,
    body: earlier && sameBody(earlier.setup, setup) ? earlier.body : bodyOf(grid, outline),
    timeStep: speed / grid.cellsPerChord,
    rules: {
      speed,
      parabolic: Number(setup.section === 'channel'),
      relaxation: 0.5 + (3 * speed * grid.cellsPerChord) / setup.reynolds,
      eddy: 9 * EDDY_SCALE ** 2,
      limit: LIMIT,
      outflow: Math.sqrt(3),
      seepage: setup.section === 'open' ? SEEPAGE : 0,
    },
  };
}
