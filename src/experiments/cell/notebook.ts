import type { NotebookDefinition } from '../../core/notebook.ts';
import { text as liquidText } from '../../kits/liquid/strings.ts';
import { calipers, STOPWATCH } from '../../kits/measure/measurable.ts';
import { text as cellText } from './strings.ts';
import { text } from './theory/strings.ts';

export const notebook: NotebookDefinition = {
  measurable: {
    readings: {
      waveHeight: 'mm',
      presentHeight: 'mm',
      growthRate: '1/s',
      petals: '',
      diameters: '',
    },
    calipers: calipers('mm', 'wavelength'),
    stopwatch: STOPWATCH,
    spectrum: { wavelength: 'mm' },
  },
  quantities: {
    diameters: { label: () => text().columns.diameters, format: String },
    petals: { label: () => text().columns.petals, format: String },
  },
  theory: {
    inputs: {
      frequency: 'Hz',
      width: 'mm',
      depth: 'mm',
      density: 'kg/m³',
      tension: 'mN/m',
      viscosity: 'mm²/s',
    },
    outputs: {
      onset: 'g',
      wavelength: 'mm',
      period: 's',
      cycleRate: 'Hz',
      diameters: '',
      petals: '',
    },
    // These are somewhat wider than the cell's own settings.
    limits: {
      frequency: [4, 1000],
      width: [5, 300],
      depth: [0.5, 200],
      density: [300, 20_000],
      tension: [5, 1000],
      viscosity: [0.05, 500],
    },
    points: 40,
    curves: {},
    trace: async (...job) => (await import('./theory/trace.ts')).trace(...job),
    setUp: {
      surface: {
        kind: 'choice',
        label: () => text().surface,
        options: () => liquidText().surfaces,
        default: 'clean',
        patterns: { clean: /^(?:clean|きれい)/, film: /^(?:(?:greasy )?film|油膜(?:あり)?)$/ },
      },
      edge: {
        kind: 'choice',
        label: () => text().edge,
        options: () => cellText().edges,
        default: 'sliding',
        patterns: {
          sliding: /^(?:slid|free|(?:壁を)?すべる|自由)/,
          pinned: /^(?:pin|brim|固定|すりきり)/,
        },
      },
      width: {
        kind: 'number',
        label: () => cellText().width,
        unit: 'mm',
        min: 5,
        max: 300,
        default: 25,
        logarithmicAbove: 0,
      },
    },
    imports: {
      name: () => text().name,
      chosenBy: 'edge',
      labels: () => text().columns,
      headings: {
        diameters: /^nodal[ _]diameters$|^節の?直径の数$/,
        petals: /^petals$|^花びら(?:の数)?$/,
        width: /^(?:(?:dish|cell|inner)[ _]?)?(?:width|diameter)$|^(?:容器の)?(?:幅|直径|内径)$/,
        liquid: /^(?:liquid|fluid|液体)$/,
        surface: /^(?:surface|液面)$/,
        edge: /^(?:edge|contact[ _]line|液面の(?:縁|ふち))$/,
      },
      axes: ['frequency', 'onset', 'wavelength', 'petals', 'diameters'],
    },
  },
};
