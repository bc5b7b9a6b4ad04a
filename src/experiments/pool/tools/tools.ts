import type { ToolFactory } from '../../../core/tool.ts';
import { SpectrumTool, type SurfaceSensors } from '../../../kits/measure/spectrum-tool.ts';

/** The pool has no cursors, since none of its graphs is a line that they could follow. */
export const tools: ToolFactory<SurfaceSensors> = (context, { cursors: _unused, ...standard }) => ({
  ...standard,
  spectrum: new SpectrumTool(context),
});
