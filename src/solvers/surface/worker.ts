import { RowStepper } from '../../physics/surface/row-stepper.ts';
import { serveSolver } from '../serve-solver.ts';
import { CpuSurfaceSolver } from './cpu-solver.ts';

serveSolver(new CpuSurfaceSolver(RowStepper));
