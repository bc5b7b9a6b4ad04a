import type { Grid } from '../../physics/surface/grid.ts';
import type { SampledSurface } from '../../physics/surface/probe.ts';
import type { StepRules } from '../../physics/surface/rules.ts';
import type { LiquidMethod } from '../liquid.ts';
import { knownAnswer } from './known-answer.ts';

/** Finite differences on a grid with a wall: the step of `physics/surface/rules.ts`. */
export const surfaceMethod: LiquidMethod<Grid, StepRules, SampledSurface> = {
  webgpu: () => import('./webgpu.ts'),
  webgl2: () => import('./webgl2.ts'),
  cpu: () => import('./cpu.ts'),
  knownAnswer,
};
