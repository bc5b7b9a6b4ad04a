import type { NotebookDefinition } from '../../core/notebook.ts';
import { calipers } from '../../kits/measure/measurable.ts';
import { translated } from '../../core/text.ts';
import { keplerPeriod } from '../../physics/mechanics/orbit-tracker.ts';

export const notebook: NotebookDefinition = {
  measurable: {
    readings: { period: '', semiMajorAxis: '', totalMass: '', energy: '', angularMomentum: '' },
    calipers: calipers(''),
    stopwatch: { period: '', cyclesPerUnit: '', elapsed: '', cycles: '' },
  },
  quantities: {
    angularMomentum: { label: translated({ en: 'Angular momentum', ja: '角運動量' }), digits: 8 },
    semiMajorAxis: { label: translated({ en: 'Semi-major axis', ja: '半長軸' }) },
    totalMass: { label: translated({ en: 'Total mass', ja: '質量の和' }) },
    body: { label: translated({ en: 'Body', ja: '天体の番号' }), format: String },
  },
  theory: {
    inputs: { semiMajorAxis: '', gravity: '', totalMass: '' },
    outputs: { period: '' },
    defaultX: 'semiMajorAxis',
    points: 60,
    curves: {
      only: {
        predict: ({ semiMajorAxis, gravity, totalMass }) => ({
          period: keplerPeriod(semiMajorAxis, gravity, totalMass),
        }),
      },
    },
  },
};
