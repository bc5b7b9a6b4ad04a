/**
 * Saves the wait for a scene's pattern to grow. The scene starts with the main waves of the pattern that
 * noise leads to, at the size at which they settle. The equations add the harmonics within a few cycles.
 */
import { sceneValues } from '../../core/scenes.ts';
import { modeAt, type ModeGrid } from '../../physics/spectral/mode-grid.ts';
import { samePhysics } from '../../physics/spectral/model.ts';
import { NOISE } from '../../physics/spectral/scheme.ts';
import { noisyState, RECORD, type SpectralState } from '../../physics/spectral/state.ts';
import { specs, type PoolSettings } from './settings.ts';

interface StartingWaves {
  /** Each makes i waves across the box and j up it. */
  readonly modes: readonly (readonly [i: number, j: number])[];
  /** η̂ and φ̂ of each mode at time zero, in the steps' own units. */
  readonly height: number;
  readonly potential: number;
}

// prettier-ignore
const STARTING_WAVES: Partial<Record<PoolSettings['scene'], StartingWaves>> = {
  squares: { modes: [[14, 10], [10, -14]], height: 0.11, potential: -0.062 },
  hexagons: { modes: [[0, 16], [14, 8], [14, -8]], height: 0.073, potential: -0.049 },
  eightfold: { modes: [[14, 0], [0, 14], [10, 10], [10, -10]], height: 0.046, potential: -0.029 },
  between: { modes: [[14, 2], [2, 14], [10, -10]], height: 0.058, potential: -0.038 },
  twelvefold: { modes: [[15, 4], [15, -4], [4, 15], [4, -15], [11, 11], [11, -11]], height: 0.041, potential: -0.019 },
  'two-tones': { modes: [[0, 16], [14, 8], [14, -8]], height: -0.068, potential: 0.079 },
};

/** Undefined unless the settings are those of a scene that names a pattern, and ask for that pattern. */
export function startingWavesFor(
  settings: PoolSettings,
  modeGrid: ModeGrid,
  seed: number,
): SpectralState | undefined {
  const waves = STARTING_WAVES[settings.scene];
  const ofScene = { ...settings, ...sceneValues(specs, settings.scene) };
  if (!waves || settings.start === 'noise' || !samePhysics(settings, ofScene)) return undefined;
  // The noise would let any other pattern take over, if the equations favoured one.
  const state = noisyState(modeGrid, seed, NOISE.change);
  for (const [i, j] of waves.modes) {
    const at = RECORD.length * modeAt(modeGrid, i, j);
    state.modes[at + RECORD.height] += waves.height;
    state.modes[at + RECORD.potential] += waves.potential;
  }
  return state;
}
