import type { NotebookDefinition } from '../../core/notebook.ts';
import { translated } from '../../core/text.ts';

export const notebook: NotebookDefinition = {
  quantities: {
    diameters: { label: translated({ en: 'Nodal diameters', ja: '節の直径の数' }), format: String },
    petals: { label: translated({ en: 'Petals', ja: '花びらの数' }), format: String },
  },
};
