import type { ToolFactory } from '../../../core/tool.ts';
import { AngleSweep } from './angle-sweep.ts';

export const tools: ToolFactory = (context, standard) => ({
  ...standard,
  angles: new AngleSweep(context),
});
