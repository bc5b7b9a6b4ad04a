import { RowStepper } from '../../physics/surface/row-stepper.ts';
import { serve } from './cpu-service.ts';

serve(RowStepper);
