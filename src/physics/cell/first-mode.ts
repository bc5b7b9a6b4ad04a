/** What the theory says about the mode that a cell's first tone wakes first. */
import { dishThreshold, dragOn } from '../faraday/threshold.ts';
import { exactOnset } from '../liquid/onset.ts';
import { oscillatorOf } from '../liquid/oscillator.ts';
import type { CellModel } from './model.ts';

export interface FirstMode {
  /** g */
  readonly threshold: number;
  readonly diameters: number;
  /** Its own frequency in Hz, and the rate at which its amplitude decays, in 1/s. */
  readonly frequency: number;
  readonly damping: number;
}

/**
 * Where the waves are too short for the cell's modes, it uses the dish's theory. That knows only a sliding
 * edge, so the result for a pinned one is then undefined.
 */
export function firstModeOf({ modes, tones, layer, setup }: CellModel): FirstMode | undefined {
  const [{ threshold, frequency }] = tones;
  if (threshold) {
    const { amplitude, mode } = threshold;
    return {
      threshold: amplitude,
      diameters: modes.basis.orders[mode],
      frequency: modes.angularFrequencies[mode] / (2 * Math.PI),
      damping: modes.dampings[mode],
    };
  }
  if (modes.edge === 'pinned') return undefined;
  const dish = { layer, shape: 'round', width: setup.width, wallFriction: true } as const;
  const { amplitude, mode } = dishThreshold(dish, frequency, exactOnset(layer, frequency));
  const { angularFrequency, damping } = oscillatorOf(layer, mode.wavenumber);
  return {
    threshold: amplitude,
    diameters: mode.m,
    frequency: angularFrequency / (2 * Math.PI),
    damping: damping + dragOn(mode, dish) / 2,
  };
}
