import type { NotebookDefinition, Numbers } from '../../core/notebook.ts';
import { translated } from '../../core/text.ts';
import { calipers, STOPWATCH } from '../../kits/measure/measurable.ts';
import { layerOf, type SurfaceKind } from '../../physics/liquid/layer.ts';
import { exactOnset } from '../../physics/liquid/onset.ts';

/** These are somewhat wider than the dish's own settings. The search for the threshold is untested beyond them. */
const LIMITS = {
  frequency: [2, 1000],
  depth: [0.5, 1000],
  density: [300, 20_000],
  tension: [5, 1000],
  viscosity: [0.05, 500],
} as const;

/** Predictions are cached, since each takes some milliseconds and a graph is redrawn with every edit. */
const cache = new Map<string, Numbers>();
const CACHE_SIZE = 1000;

function predictOnset(surface: SurfaceKind, given: Numbers): Numbers {
  const limits = Object.entries(LIMITS);
  if (!limits.every(([name, [low, high]]) => given[name] >= low && given[name] <= high)) return {};
  const { frequency, depth, density, tension, viscosity } = given;
  const key = JSON.stringify([surface, given]);
  if (cache.size > CACHE_SIZE) cache.clear();
  if (!cache.has(key)) {
    const found = exactOnset(layerOf({ density, tension, viscosity }, depth, surface), frequency);
    const cycleRate = found.response === 'harmonic' ? frequency : frequency / 2;
    const wavelength = (2 * Math.PI) / found.wavenumber;
    cache.set(key, { onset: found.threshold, wavelength, cycleRate, period: 1 / cycleRate });
  }
  return cache.get(key)!;
}

export const notebook: NotebookDefinition = {
  measurable: {
    readings: { waveHeight: 'mm', presentHeight: 'mm', growthRate: '1/s' },
    calipers: calipers('mm', 'wavelength'),
    stopwatch: STOPWATCH,
    spectrum: { wavelength: 'mm' },
  },
  quantities: {
    onset: { label: translated({ en: 'Threshold', ja: 'しきい値' }) },
  },
  theory: {
    inputs: { frequency: 'Hz', depth: 'mm', density: 'kg/m³', tension: 'mN/m', viscosity: 'mm²/s' },
    outputs: { onset: 'g', wavelength: 'mm', period: 's', cycleRate: 'Hz' },
    limits: LIMITS,
    points: 19,
    curves: {
      clean: {
        predict: (given) => predictOnset('clean', given),
        label: translated({ en: 'Theory, clean surface', ja: '理論（きれいな液面）' }),
        note: translated({
          en: 'The theory is for a liquid with no walls round it.',
          ja: '理論値は、まわりに壁がない液体の場合です。',
        }),
      },
      film: {
        predict: (given) => predictOnset('film', given),
        label: translated({ en: 'Theory, greasy film', ja: '理論（油膜あり）' }),
        dashed: true,
      },
    },
    imports: {
      name: translated({ en: 'A liquid with no walls', ja: '壁のない液体' }),
      labels: translated({
        en: {
          frequency: 'Shaking frequency',
          wavelength: 'Wavelength',
          onset: 'Threshold',
          depth: 'Depth',
          density: 'Density',
          tension: 'Surface tension',
          viscosity: 'Viscosity',
        },
        ja: {
          frequency: '揺れの振動数',
          wavelength: '波長',
          onset: 'しきい値',
          depth: '深さ',
          density: '密度',
          tension: '表面張力',
          viscosity: '動粘度',
        },
      }),
      headings: {
        onset: /onset|threshold|critical|しきい値|閾値|臨界|^(?:γ|a)_?c$/,
        wavelength: /wave[ _-]?length|lambda|λ|波長/,
        frequency:
          /^(?!.*(?:ripple|wave|response|angular|応答|波の|角)).*(?:freq|周波数|振動数)|^f$/,
        depth: /depth|深さ|水深|^h$/,
        density: /density|密度|^ρ$/,
        tension: /tension|表面張力|^σ$/,
        viscosity: /viscosity|粘度|^ν$/,
      },
      axes: ['frequency', 'wavelength', 'onset'],
    },
  },
};
