import { SimdStepper } from '../../physics/surface/simd-stepper.ts';
import { serveSolver } from '../serve-solver.ts';
import { CpuSurfaceSolver } from './cpu-solver.ts';

serveSolver(new CpuSurfaceSolver(SimdStepper));
