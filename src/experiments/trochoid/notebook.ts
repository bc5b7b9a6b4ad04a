import type { NotebookDefinition } from '../../core/notebook.ts';
import { calipers, STOPWATCH } from '../../kits/measure/measurable.ts';
import { translated } from '../../core/text.ts';
import { Trochoid } from '../../physics/sea/trochoid.ts';

export const notebook: NotebookDefinition = {
  measurable: {
    readings: { floatHeight: 'm', significantHeight: 'm' },
    calipers: calipers('m'),
    stopwatch: STOPWATCH,
  },
  quantities: {
    floatHeight: { label: translated({ en: 'Height of the float', ja: '浮きの高さ' }) },
    significantHeight: { label: translated({ en: 'Significant wave height', ja: '有義波高' }) },
  },
  theory: {
    inputs: { wavelength: 'm' },
    outputs: { spacing: 'm', period: 's', cycleRate: 'Hz' },
    inputsAt: (settings) => (settings.sea ? undefined : settings),
    points: 60,
    curves: {
      only: {
        predict({ wavelength }) {
          const { period } = new Trochoid(wavelength, 0);
          return { period, cycleRate: 1 / period, spacing: wavelength };
        },
      },
    },
  },
};
