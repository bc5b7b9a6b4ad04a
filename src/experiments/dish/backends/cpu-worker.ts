import { Stepper } from '../../../physics/dish/stepper.ts';
import { serve } from './cpu-service.ts';

serve(Stepper);
