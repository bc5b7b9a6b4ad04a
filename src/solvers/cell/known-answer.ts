/** The steps that the cell's solver is checked on, against the plain terms. */
import { relativeError } from '../../gpu/parity.ts';
import { modelCell, type CellModel, type CellRules } from '../../physics/cell/model.ts';
import { noisyState, type CellState } from '../../physics/cell/state.ts';
import { CellStepper } from '../../physics/cell/stepper.ts';
import { PlainTerms } from '../../physics/cell/terms.ts';
import { CellTimeline } from '../../physics/cell/timeline.ts';
import { LIQUIDS } from '../../physics/liquid/liquids.ts';
import { Schedule } from '../../physics/liquid/schedule.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { KnownAnswer } from '../liquid.ts';

/** Enough for the oldest of the stored terms to count. */
const STEPS = 3;
/** An rms height in 1/kc that is steep enough for every term to count. */
const STEEP = 0.12;

/** It has the fewest modes, so that the check is quick. */
const SMALL_CELL = {
  ...LIQUIDS.water,
  liquid: 'water',
  width: 20,
  depth: 3,
  surface: 'clean',
  edge: 'pinned',
  meniscus: 0.5,
  frequency: 60,
  amplitude: 1,
  frequency2: 45,
  amplitude2: 0.5,
  frequency3: 30,
  amplitude3: 0.2,
} as const;

export function knownAnswer(
  model: CellModel = modelCell(SMALL_CELL),
): KnownAnswer<Grid, CellRules, CellState> {
  const { grid, rules, modes } = model;
  const start = noisyState(modes, 1, STEEP);
  const [schedule, timeline] = [new Schedule(), new CellTimeline()];
  timeline.fingers.hold(5, 3);
  timeline.fillSchedule(schedule, STEPS, model);
  const stepper = new CellStepper(rules, start, PlainTerms);
  stepper.run(schedule);
  const [expected] = stepper.state.pairs;
  const errorOf = ({ pairs: [found] }: CellState): number =>
    Math.max(
      relativeError(found.height, expected.height),
      relativeError(found.potential, expected.potential),
    );
  return { grid, rules, start, schedule, errorOf };
}
