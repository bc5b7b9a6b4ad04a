import type { NotebookDefinition } from '../../core/notebook.ts';
import { STOPWATCH } from '../../kits/measure/measurable.ts';
import { translated } from '../../core/text.ts';

export const notebook: NotebookDefinition = {
  measurable: {
    readings: { stateError: '', energyError: '' },
    stopwatch: STOPWATCH,
  },
  quantities: {
    energyError: { label: translated({ en: 'Relative energy error', ja: 'エネルギーの相対誤差' }) },
    stateError: { label: translated({ en: 'Error', ja: '誤差' }) },
  },
};
