/** The steps that the solvers are checked on, against the plain stepper. */
import { relativeError } from '../../gpu/parity.ts';
import { LIQUIDS } from '../../physics/liquid/liquids.ts';
import { Schedule } from '../../physics/liquid/schedule.ts';
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import { modelPool, type PoolModel, type SpectralRules } from '../../physics/spectral/model.ts';
import { noisyState, type SpectralState } from '../../physics/spectral/state.ts';
import { SpectralStepper } from '../../physics/spectral/stepper.ts';
import { PoolTimeline } from '../../physics/spectral/timeline.ts';
import type { KnownAnswer } from '../liquid.ts';

/** Enough for the oldest of the stored terms to count. */
const STEPS = 3;
/** An rms height in 1/kc that is steep enough for every term to count. The slope limit is lowered to meet it. */
const STEEP = 0.14;

/** `box` is the side, in wavelengths. */
export function checkModel(box: number): PoolModel {
  const shaking = { frequency: 27, drive: 4, ratio: 'single', mix: 0, phase: 0 } as const;
  const model = modelPool({
    ...LIQUIDS['oil-5'],
    ...shaking,
    liquid: 'oil-5',
    depth: 3,
    box,
    quality: 'auto',
  });
  return { ...model, rules: { ...model.rules, steepest: STEEP, spikeLimit: 10 } };
}

export function knownAnswer(
  box: number = 3,
): KnownAnswer<SpectralGrid, SpectralRules, SpectralState> {
  const model = checkModel(box);
  const { grid, rules } = model;
  const [start, expected] = [0, 1].map(() => noisyState(rules.modeGrid, 1, STEEP));
  const schedule = new Schedule();
  const timeline = new PoolTimeline();
  timeline.noise = 0.01;
  timeline.fingers.hold(5, 3);
  timeline.fillSchedule(schedule, STEPS, model);
  new SpectralStepper(rules, expected).run(schedule);
  return {
    grid,
    rules,
    start,
    schedule,
    errorOf: ({ modes }) => relativeError(modes, expected.modes),
  };
}
