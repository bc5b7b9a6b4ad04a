import { serve } from '../../runtime/worker-link.ts';
import { decode } from './decode.ts';

serve({ decode });
