import { RowStepper } from '../../../physics/dish/row-stepper.ts';
import { serve } from './cpu-service.ts';

serve(RowStepper);
