/** The CPU back end with the plain stepper: the benchmark's baseline, and its right answer. */
import { Stepper } from '../../../physics/dish/stepper.ts';
import { serve } from '../backends/cpu-service.ts';

serve(Stepper);
