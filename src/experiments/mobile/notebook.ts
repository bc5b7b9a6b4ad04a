import type { NotebookDefinition } from '../../core/notebook.ts';
import { calipers, STOPWATCH } from '../../kits/measure/measurable.ts';
import { translated } from '../../core/text.ts';

export const notebook: NotebookDefinition = {
  measurable: {
    readings: { energy: 'J', separation: '°' },
    calipers: calipers('m'),
    stopwatch: STOPWATCH,
  },
  quantities: {
    separation: { label: translated({ en: 'Difference from the twin', ja: 'ふたごとの差' }) },
  },
};
