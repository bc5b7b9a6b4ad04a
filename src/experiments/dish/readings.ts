/** What `window.minamo` reads from the dish. Each describes the moment of its call. */
import type { Field } from '../../core/experiment.ts';
import type { Values } from '../../core/settings.ts';
import type { DishModel } from '../../physics/faraday/model.ts';
import { flatSurface, heightField, level, rmsHeight } from '../../physics/surface/surface.ts';
import type { Meter } from '../../kits/liquid/meter.ts';
import type { Player, Probed } from './contract.ts';

export async function readingsOf(
  { model, timeline, pace }: Player,
  meter: Meter<DishModel, Probed>,
): Promise<Values> {
  const now = { time: timeline.time, realTimeFactor: pace.realTimeFactor };
  const { height } = level(model.grid, await meter.copy(() => flatSurface(model.grid)));
  return {
    ...now,
    threshold: model.onset.threshold,
    wavelength: model.wavelength,
    response: model.onset.response,
    dishThreshold: model.dishThreshold.amplitude,
    splashLimit: model.splashLimit,
    rms: rmsHeight(model.grid, height),
  };
}

export async function fieldOf(
  { model: { grid } }: Player,
  meter: Meter<DishModel, Probed>,
): Promise<Field> {
  return heightField(grid, level(grid, await meter.copy(() => flatSurface(grid))).height);
}
