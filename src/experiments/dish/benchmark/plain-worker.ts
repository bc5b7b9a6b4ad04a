/** The CPU back end with the plain stepper: the benchmark's baseline, and its right answer. */
import { Stepper } from '../../../physics/surface/stepper.ts';
import { serve } from '../../../solvers/surface/cpu-service.ts';

serve(Stepper);
