import type { NotebookDefinition } from '../../core/notebook.ts';
import { translated } from '../../core/text.ts';

export const notebook: NotebookDefinition = {
  quantities: {
    separation: { label: translated({ en: 'Separation', ja: 'ずれ' }) },
  },
};
