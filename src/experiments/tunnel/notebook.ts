import type { NotebookDefinition } from '../../core/notebook.ts';
import { calipers } from '../../kits/measure/measurable.ts';
import { translated } from '../../core/text.ts';

export const notebook: NotebookDefinition = {
  measurable: {
    readings: { lift: '', dragCoefficient: '', strouhal: '' },
    calipers: calipers(''),
  },
  quantities: {
    lift: { label: translated({ en: 'Lift coefficient', ja: '揚力係数' }) },
    dragCoefficient: { label: translated({ en: 'Drag coefficient', ja: '抗力係数' }) },
    strouhal: { label: translated({ en: 'Strouhal number', ja: 'ストローハル数' }) },
  },
};
