/** The CPU back end with the scalar row stepper. */
import { RowStepper } from '../../../physics/surface/row-stepper.ts';
import { serveSolver } from '../../../solvers/serve-solver.ts';
import { CpuSurfaceSolver } from '../../../solvers/surface/cpu-solver.ts';

serveSolver(new CpuSurfaceSolver(RowStepper));
