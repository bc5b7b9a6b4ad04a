import type { NotebookDefinition, Numbers } from '../../core/notebook.ts';
import { calipers, STOPWATCH } from '../../kits/measure/measurable.ts';
import { translated } from '../../core/text.ts';
import { layerOf, type SurfaceKind } from '../../physics/liquid/layer.ts';
import { travellingWave } from '../../physics/liquid/travelling-wave.ts';

/** These are somewhat wider than the tank's own settings. */
const LIMITS = {
  frequency: [2, 60],
  depth: [1, 100],
  density: [300, 20_000],
  tension: [5, 1000],
  viscosity: [0.05, 500],
} as const;

function predictWave(surface: SurfaceKind, given: Numbers): Numbers {
  const limits = Object.entries(LIMITS);
  if (!limits.every(([name, [low, high]]) => given[name] >= low && given[name] <= high)) return {};
  const { frequency, depth, density, tension, viscosity } = given;
  const layer = layerOf({ density, tension, viscosity }, depth, surface);
  const { wavelength, speed } = travellingWave(layer, frequency);
  return { wavelength, waveSpeed: speed, period: 1 / frequency, cycleRate: frequency };
}

export const notebook: NotebookDefinition = {
  measurable: {
    calipers: { ...calipers('mm', 'wavelength'), distance: 'mm' },
    protractor: { angle: '°' },
    stopwatch: STOPWATCH,
    probes: {
      phaseDifference: '°',
      frequencyA: 'Hz',
      frequencyB: 'Hz',
      amplitudeA: 'mm',
      amplitudeB: 'mm',
      probeDistance: 'mm',
    },
    paths: {
      pathDifference: 'mm',
      pathWavelengths: '',
      firstPath: 'mm',
      secondPath: 'mm',
      localAmplitude: 'mm',
    },
  },
  quantities: {
    waveSpeed: { label: translated({ en: 'Wave speed', ja: '波の速さ' }) },
    phaseDifference: {
      label: translated({ en: 'Phase by which B lags A', ja: 'A に対する B の位相の遅れ' }),
      digits: 3,
    },
    amplitudeA: { label: translated({ en: 'Amplitude at A', ja: 'A の振幅' }), digits: 3 },
    amplitudeB: { label: translated({ en: 'Amplitude at B', ja: 'B の振幅' }), digits: 3 },
    frequencyA: { label: translated({ en: 'Frequency at A', ja: 'A の振動数' }), digits: 3 },
    frequencyB: { label: translated({ en: 'Frequency at B', ja: 'B の振動数' }), digits: 3 },
    probeDistance: {
      label: translated({ en: 'Distance from A to B', ja: 'AB 間の距離' }),
      digits: 3,
    },
    fringeSpacing: { label: translated({ en: 'Fringe spacing', ja: '干渉じまの間隔' }), digits: 3 },
    lineDistance: {
      label: translated({
        en: 'Distance from the sources to the line',
        ja: '波源から測定線までの距離',
      }),
      digits: 3,
    },
    alongLine: { label: translated({ en: 'Distance along the line', ja: '線に沿った距離' }) },
    darkFringes: { label: translated({ en: 'Minima found', ja: '見つかった極小の数' }) },
    lineAmplitude: { label: translated({ en: 'Amplitude', ja: '振幅' }), digits: 3 },
    intensity: { label: translated({ en: 'Intensity', ja: '波の強さ' }), digits: 3 },
    pathDifference: { label: translated({ en: 'Path difference', ja: '経路差' }), digits: 3 },
    pathWavelengths: {
      label: translated({ en: 'Path difference ÷ wavelength', ja: '経路差 ÷ 波長' }),
      digits: 3,
    },
    firstPath: { label: translated({ en: 'Distance from source 1', ja: '波源 1 からの距離' }) },
    secondPath: { label: translated({ en: 'Distance from source 2', ja: '波源 2 からの距離' }) },
    localAmplitude: { label: translated({ en: 'Amplitude', ja: '振幅' }), digits: 3 },
  },
  theory: {
    inputs: { frequency: 'Hz', depth: 'mm', density: 'kg/m³', tension: 'mN/m', viscosity: 'mm²/s' },
    outputs: { wavelength: 'mm', waveSpeed: 'mm/s', period: 's', cycleRate: 'Hz' },
    limits: LIMITS,
    // A plate and a lens make the liquid shallower where they lie.
    inputsAt: (settings) => (/plate|lens/.test(String(settings.objects)) ? undefined : settings),
    defaultX: 'alongLine',
    points: 41,
    curves: {
      clean: {
        predict: (given) => predictWave('clean', given),
        label: translated({ en: 'Theory, clean surface', ja: '理論（きれいな液面）' }),
        note: translated({
          en: 'The theory is for the open liquid, away from any plate.',
          ja: '理論は、板のない場所のものです。',
        }),
      },
      film: {
        predict: (given) => predictWave('film', given),
        label: translated({ en: 'Theory, greasy film', ja: '理論（油膜あり）' }),
        dashed: true,
      },
    },
  },
};
