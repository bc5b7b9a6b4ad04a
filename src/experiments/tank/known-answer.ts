/** A few steps of a small tank with one of each thing, which a back end must repeat before it is used. */
import { LIQUIDS } from '../../physics/liquid/liquids.ts';
import { Schedule } from '../../physics/liquid/schedule.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { Grid } from '../../physics/surface/grid.ts';
import type { StepRules } from '../../physics/surface/rules.ts';
import { Stepper } from '../../physics/surface/stepper.ts';
import { modelTank } from '../../physics/tank/model.ts';
import { TankTimeline } from '../../physics/tank/timeline.ts';
import type { KnownAnswer } from '../../solvers/liquid.ts';
import { roughSurface, surfaceError } from '../../solvers/surface/known-answer.ts';

const STEPS = 4;
/** Gentle enough for the sources to count. */
const SLOPE = 0.002;

export function knownAnswer(): KnownAnswer<Grid, StepRules, Surface> {
  const model = modelTank({
    ...LIQUIDS.water,
    liquid: 'water',
    frequency: 15,
    depth: 8,
    width: 40,
    surface: 'clean',
    edges: 'reflecting',
    quality: 'low',
    objects: 'bar~-8~0~20_pulse~9~-9_wall~4~3~12~20_plate~1~0~-15~18~-15~9~9',
  });
  const { grid, rules } = model;
  const [schedule, timeline] = [new Schedule(), new TankTimeline()];
  timeline.phase = 0.6;
  timeline.fillSchedule(schedule, STEPS, model);
  const plain = new Stepper(grid, rules, roughSurface(grid, SLOPE));
  plain.run(schedule);
  const errorOf = (found: Surface): number => surfaceError(found, plain.surface);
  return { grid, rules, start: roughSurface(grid, SLOPE), schedule, errorOf };
}
