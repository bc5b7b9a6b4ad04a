/** Bundled into a page by kernels.test.js, to drive the GPU back ends with any grid and kernel. */
import { WorkerRenderingSolver } from '../../src/kits/liquid/backends/cpu-steps.ts';
import { WebGl2RenderingSolver } from '../../src/kits/liquid/backends/webgl2.ts';
import { WebGpuRenderingSolver } from '../../src/kits/liquid/backends/webgpu.ts';
import { buildGrid } from '../../src/physics/surface/grid.ts';
import * as webGl2Renderer from '../../src/render/liquid/backends/webgl2.ts';
import * as webGpuRenderer from '../../src/render/liquid/backends/webgpu.ts';
import { AutoExposure } from '../../src/render/liquid/looks/auto-exposure.ts';
import { Painter } from '../../src/render/liquid/looks/cpu/painter.ts';
import { Relief } from '../../src/render/liquid/looks/cpu/relief.ts';
import { Projection } from '../../src/render/liquid/looks/projection.ts';
import { DEFAULT_VIEW_SETTINGS } from '../../src/render/liquid/looks/view.ts';
import { openBackend } from '../../src/runtime/open-solver.ts';
import { NO_KEYFRAME, Strobe } from '../../src/runtime/strobe.ts';
import { roughSurface, surfaceError } from '../../src/solvers/surface/known-answer.ts';
import * as webGl2Solver from '../../src/solvers/surface/webgl2.ts';
import * as webGpuSolver from '../../src/solvers/surface/webgpu.ts';
import { KernelChooser } from '../../src/solvers/surface/kernels/chooser.ts';
import { tilesOver } from '../../src/solvers/surface/kernels/tiles.ts';
import { relativeError } from '../../src/gpu/parity.ts';
import { Schedule, STEP_RECORD } from '../../src/physics/liquid/schedule.ts';
import { grownSurface, stillSurface } from '../../src/physics/faraday/starts.ts';
import { Stepper } from '../../src/physics/surface/stepper.ts';
import { rmsHeight } from '../../src/physics/surface/surface.ts';
import { DishTimeline } from '../../src/physics/faraday/timeline.ts';
import { TankTimeline } from '../../src/physics/tank/timeline.ts';
import { dish } from '../physics/dish-run.js';
import { shapedSurface } from '../physics/measure.js';
import { CROWDED, tank } from '../physics/tank-run.js';
import { BARRIER_AND_ISLAND } from '../physics/walls.js';

const loaderOf = (Backend, solverCode, rendererCode) => async () => ({
  async create(gpu) {
    const [solver, renderer] = [await solverCode.create(gpu), await rendererCode.create(gpu)];
    const chooser = solver.twoPass && new KernelChooser(gpu, solver.twoPass);
    return { backend: new Backend(solver, renderer), solver, renderer, chooser };
  },
});
const BACKENDS = {
  webgpu: loaderOf(WebGpuRenderingSolver, webGpuSolver, webGpuRenderer),
  webgl2: loaderOf(WebGl2RenderingSolver, webGl2Solver, webGl2Renderer),
  keepsPicture: true,
};
const opened = {};
const open = (name) => (opened[name] ??= openBackend(BACKENDS, name, true));

function concaveDish() {
  const { width } = BARRIER_AND_ISLAND;
  const model = { ...dish({ width: 60 }), grid: buildGrid(BARRIER_AND_ISLAND, width) };
  const waves = (x, y) => 0.3 * Math.sin(0.4 * x) * Math.cos(0.3 * y + 1);
  return { model, surface: shapedSurface(model.grid, waves) };
}

function convexDish(settings, still) {
  const model = dish(settings);
  return { model, surface: still ? stillSurface(model.grid, 3) : grownSurface(model, 0.3) };
}

function crowdedTank() {
  const model = tank(CROWDED);
  return { model, surface: roughSurface(model.grid, 0.001) };
}

/** Each run's steps and key: one step, odd and even counts, none, and a key at each kind of place. */
const RUNS = [
  [1, NO_KEYFRAME],
  [10, 0],
  [0, 0],
  [3, 1],
  [3, 3],
];

/**
 * Takes the same steps on the CPU and on a back end, with a fused kernel if a variant is given. With no
 * settings the dish is concave. `still` leaves nothing but the noise.
 */
window.compare = async ({ name = 'webgpu', variant, settings, still, isTank }) => {
  const { backend, solver, chooser } = await open(name);
  const { model, surface } = isTank
    ? crowdedTank()
    : settings
      ? convexDish(settings, still)
      : concaveDish();
  const { grid, rules } = model;
  backend.load(grid, rules, surface);
  if (chooser) solver.gpuState.use(variant ? (await chooser.build([variant]))[0] : solver.twoPass);
  const stepper = new Stepper(grid, rules, surface);

  const timeline = isTank ? new TankTimeline() : new DishTimeline();
  timeline.restart(3);
  // Some of the tank's sources have started by then, and others are starting.
  if (isTank) timeline.phase = 3;
  if (!still) {
    timeline.fingers.press(4, -3);
    timeline.fingers.press(grid.width / 2 - 2, 1);
  }
  // At the corner of a core, where the halos of three other tiles hold it too.
  const tiles = variant ? tilesOver(grid, variant) : [];
  const corners = tiles.map(
    ({ column, row }) => (row + 2 * variant.depth) * grid.columns + column + 2 * variant.depth,
  );
  const probed =
    corners.findLast((cell) => grid.distance[cell] > 0) ?? grid.distance.findIndex((mm) => mm > 5);
  timeline.probe.restart(probed);

  const schedule = new Schedule();
  const heights = [];
  for (const [steps, keyframeAfter] of RUNS) {
    timeline.fillSchedule(schedule, steps, model);
    backend.run(schedule, keyframeAfter);
    for (let step = 0; step < steps; step++) {
      stepper.run(schedule, step, step + 1);
      heights[schedule.integers[step * STEP_RECORD.length + STEP_RECORD.probeSlot]] =
        surface.height[probed];
    }
  }
  const result = await backend.read();
  // The probe may lie on a nodal line, so it is judged by the height of the whole surface.
  const tall = rmsHeight(grid, surface.height);
  const gaps = heights.map((height, i) => result.samples[i] - height);
  return {
    errors: [
      surfaceError(result, surface),
      relativeError(result.height, surface.height),
      Math.hypot(...gaps) / Math.sqrt(gaps.length) / tall,
    ],
    size: [grid.columns, grid.rows],
    openTiles: tiles.filter((tile) => tile.open).length,
  };
};

const SIZE = 240;

function pixelsOn(canvas) {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, SIZE, SIZE).data;
}

/** Stands in for a solver's worker, whose surface never changes. Like a real one, it answers in a later task. */
function workerGiving({ height, velocity }) {
  const worker = new EventTarget();
  const keyframe = Float32Array.from([...height, ...velocity]).buffer;
  worker.postMessage = ({ args: [schedule] }) =>
    setTimeout(() =>
      worker.dispatchEvent(new MessageEvent('message', { data: { schedule, keyframe } })),
    );
  return worker;
}

/** Each renderer, given a surface that it did not step. A GPU's picture is copied as a saved one is. */
async function pictureOf(name, grid, surface, view) {
  if (name === 'cpu') {
    const [relief, pixels] = [new Relief(grid), new Int32Array(SIZE ** 2)];
    relief.saveKeyframe(surface);
    relief.update(view);
    new Painter().paint(relief, view, pixels);
    return new Uint8Array(pixels.buffer);
  }
  const { renderer } = await open(name);
  const backend = new WorkerRenderingSolver(workerGiving(surface), renderer);
  backend.load(grid, {}, surface);
  return new Promise((resolve) =>
    backend.run(new Schedule(), NO_KEYFRAME, view, () => resolve(pixelsOn(backend.canvas))),
  );
}

/**
 * Red minus blue at these points (mm), in a tilted height map of the concave dish. Its surface is low to
 * the left of the island's centre, and high to the right.
 */
window.redsAt = async (name, points) => {
  const { model } = concaveDish();
  const { grid } = model;
  const surface = shapedSurface(grid, (x) => (x > -42 ? 0.3 : -0.3));
  const viewSettings = {
    ...DEFAULT_VIEW_SETTINGS,
    look: 'height',
    tilted: true,
    tilt: 40,
    turn: 80,
  };
  const [camera, strobe] = [new AutoExposure(), new Strobe()];
  strobe.showPresent(model.stepping);
  camera.configure(model, viewSettings);
  camera.setWaveStats({ slope: 0.2, wavelength: 4, peak: 0.3, meanLevel: 0 }, model, true);
  camera.exaggeration = 1;
  const pixels = await pictureOf(name, grid, surface, camera.updateView(strobe, SIZE, Infinity));
  return points.map((point) => {
    const [across, up] = new Projection(grid, viewSettings).toStage(...point);
    const at =
      4 * (SIZE * Math.floor((SIZE * (1 - up)) / 2) + Math.floor((SIZE * (1 + across)) / 2));
    return pixels[at] - pixels[at + 2];
  });
};
