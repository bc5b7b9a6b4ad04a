import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import type { SpectralRules } from '../../physics/spectral/model.ts';
import type { SpectralState } from '../../physics/spectral/state.ts';
import type { LiquidMethod } from '../liquid.ts';
import { chooseFaster } from './faster.ts';
import { knownAnswer } from './known-answer.ts';

/** Fourier modes in a periodic box. WebGL2 has no memory that threads can share, and so has no solver. */
export const spectralMethod: LiquidMethod<SpectralGrid, SpectralRules, SpectralState> = {
  webgpu: () => import('./webgpu.ts'),
  cpu: () => import('./cpu.ts'),
  knownAnswer,
  chooseFaster,
};
