/** The CPU back end with the plain stepper: the benchmark's baseline, and its right answer. */
import { Stepper } from '../../../physics/surface/stepper.ts';
import { serveSolver } from '../../../solvers/serve-solver.ts';
import { CpuSurfaceSolver } from '../../../solvers/surface/cpu-solver.ts';

serveSolver(new CpuSurfaceSolver(Stepper));
