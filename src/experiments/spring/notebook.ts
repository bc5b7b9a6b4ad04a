import type { NotebookDefinition } from '../../core/notebook.ts';
import { calipers, STOPWATCH } from '../../kits/measure/measurable.ts';
import { translated } from '../../core/text.ts';
import { bouncePeriod, resonanceGain } from '../../physics/mechanics/spring.ts';

export const notebook: NotebookDefinition = {
  measurable: {
    readings: { period: 's', gain: '', reach: 'm', energy: 'J' },
    calipers: calipers('m'),
    stopwatch: STOPWATCH,
  },
  quantities: {
    // The amplitude of the bob's motion.
    reach: { label: translated({ en: 'Amplitude', ja: '振幅' }) },
    gain: { label: translated({ en: 'Amplitude ratio', ja: '振幅比' }) },
  },
  theory: {
    inputs: { mass: '', stiffness: 'N/m', drag: '', frequency: 'Hz' },
    outputs: { gain: '', period: 's', cycleRate: 'Hz' },
    inputsAt(settings) {
      if (!settings.shake) return { ...settings, frequency: 0 };
      return settings.sweep ? undefined : settings;
    },
    points: 160,
    curves: {
      only: {
        predict({ mass, stiffness, drag, frequency }) {
          const spring = { mass, stiffness, drag };
          const period = frequency > 0 ? 1 / frequency : bouncePeriod(spring);
          return { period, cycleRate: 1 / period, gain: resonanceGain(spring, frequency) };
        },
      },
    },
  },
};
