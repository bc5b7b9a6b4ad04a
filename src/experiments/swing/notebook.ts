import type { NotebookDefinition } from '../../core/notebook.ts';
import { calipers, STOPWATCH } from '../../kits/measure/measurable.ts';
import { translated } from '../../core/text.ts';
import { swingGrowth } from '../../physics/mechanics/swing-stability.ts';
import { freePeriod } from '../../physics/mechanics/swing.ts';
import { DEGREE } from '../../physics/numerics/scalar.ts';

export const notebook: NotebookDefinition = {
  measurable: {
    readings: { swingAngle: '°', period: 's', growthRate: '1/s' },
    calipers: calipers('m'),
    stopwatch: STOPWATCH,
  },
  quantities: {
    swingAngle: { label: translated({ en: 'Swing amplitude', ja: '振れ角' }) },
  },
  theory: {
    inputs: { length: 'm', stroke: 'm', pump: '', drag: '', swingAngle: '' },
    outputs: { growthRate: '', period: 's', cycleRate: 'Hz' },
    inputsAt: (settings) => ({ ...settings, swingAngle: Math.abs(Number(settings.startAngle)) }),
    points: 160,
    curves: {
      only: {
        predict({ length, stroke, pump, drag, swingAngle }) {
          const period = freePeriod(length, (swingAngle || 0) * DEGREE);
          const growthRate = swingGrowth({ length, stroke, pump, drag });
          return { period, cycleRate: 1 / period, growthRate };
        },
      },
    },
  },
};
