import type { NotebookDefinition } from '../../core/notebook.ts';
import { calipers, STOPWATCH } from '../../kits/measure/measurable.ts';
import { translated } from '../../core/text.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';

const fold = translated({
  en: (n: number): string => (n > 0 ? `${n}-fold` : 'none'),
  ja: (n) => (n > 0 ? `${n} 回` : 'なし'),
});

export const notebook: NotebookDefinition = {
  measurable: {
    readings: { symmetry: '', waveHeight: 'mm', presentHeight: 'mm' },
    calipers: calipers('mm', 'wavelength'),
    stopwatch: STOPWATCH,
    spectrum: { wavelength: 'mm' },
  },
  quantities: {
    symmetry: { label: translated({ en: 'Symmetry', ja: '対称性' }), format: (n) => fold()(n) },
  },
  // These are columns of the tiling lesson. Stripes, and waves with no symmetry, have no tile.
  derivations: [
    { result: ['corner'], of: [['fold']], compute: (n) => (n < 3 ? NaN : 180 - 360 / n) },
    { result: ['tiles'], of: [['corner']], compute: (corner) => toDigits(360 / corner, 3) },
  ],
};
