import type { ToolFactory } from '../../../core/tool.ts';

export const tools: ToolFactory = (_, { readings, calipers, stopwatch }, { protractor }) => ({
  readings,
  calipers,
  protractor,
  stopwatch,
});
