import type { SpecsOf } from '../../core/settings.ts';
import { waveSpecs, type WaveSettings } from '../../kits/liquid/settings.ts';

export type TankViewSettings = Pick<WaveSettings, 'look' | 'quality' | 'speed' | 'nodalLines'>;

const { look, quality, speed, nodalLines } = waveSpecs;

export const viewSpecs: SpecsOf<TankViewSettings> = { look, quality, speed, nodalLines };
