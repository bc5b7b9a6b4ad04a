/** The benchmark's results, in words and figures. */
import type { Section, Table } from '../../../core/benchmark.ts';
import { formatNumber } from '../../../core/numbers.ts';
import { BACKEND_NAMES } from '../../../core/solver.ts';
import { COPY_BYTES } from '../../../gpu/floors.ts';
import { TOLERANCE } from '../../../gpu/parity.ts';
import { text as waveText } from '../../../kits/liquid/strings.ts';
import { CASES, type CaseId } from './cases.ts';
import {
  pickedBackend,
  type BackendResult,
  type CaseResult,
  type KernelResult,
  type Results,
} from './results.ts';
import { text } from './strings.ts';
import { isMet, outcomesOf, TARGETS } from './targets.ts';
import { CHECK_STEPS, PICTURE_SIZE, VIEWS } from './workload.ts';

const NONE = '–';

/** A miss is too small to write out. */
function figure(value: number, digits: number = 3): string {
  if (value === 0 || value >= 1e-3 || Number.isNaN(value)) return formatNumber(value, digits);
  return value.toExponential(0);
}

export function caseName(id: CaseId): string {
  return id === '1024' ? '1024²' : `${CASES[id].frequency} Hz`;
}

function nameOf({ backend, kernel, picked }: KernelResult): string {
  return `${BACKEND_NAMES[backend]} ${kernel}${picked ? ' ★' : ''}`;
}

/** Bytes a ms, read and written together. */
function bandwidthOf({ copy }: BackendResult): number {
  return (2 * COPY_BYTES) / copy;
}

function realTimeFactor({ timeStep }: CaseResult, step: number): string {
  return figure((1000 * timeStep) / step);
}

function speedTable(result: CaseResult): Table {
  const words = text().speed;
  return {
    title: words.title,
    columns: [text().kernel, words.cellSteps, words.realTime, words.mainThread, words.miss],
    rows: result.kernels.map((kernel) => {
      if (!kernel.measured) return [nameOf(kernel), words.tooSlow, NONE, NONE, NONE];
      const { step, frame, miss } = kernel.measured;
      return [
        nameOf(kernel),
        figure(result.wetCells / (1000 * step)),
        realTimeFactor(result, step),
        figure(frame, 2),
        miss < TOLERANCE ? figure(miss) : words.wrong(figure(miss)),
      ];
    }),
    note: words.note(String(CHECK_STEPS)),
  };
}

function floorTable(result: CaseResult, { backends }: Results): Table {
  const words = text().floor;
  return {
    title: words.title,
    columns: [
      text().kernel,
      words.step,
      words.bytes,
      words.moving,
      words.dispatches,
      words.launching,
    ],
    rows: result.kernels.map((kernel) => {
      const backend = backends.find((one) => one.backend === kernel.backend)!;
      const { bytes, dispatches } = kernel.traffic;
      return [
        nameOf(kernel),
        kernel.measured ? figure(1000 * kernel.measured.step) : NONE,
        figure(bytes / 1000),
        figure((1000 * bytes) / bandwidthOf(backend)),
        dispatches > 0 ? figure(dispatches, 2) : NONE,
        dispatches > 0 ? figure(1000 * dispatches * backend.emptyDispatch) : NONE,
      ];
    }),
    note: words.note,
  };
}

function memoryTable({ kernels, columns, rows }: CaseResult): Table {
  const words = text().memory;
  return {
    title: words.title,
    columns: [text().kernel, words.stepping, words.drawing, words.reading, words.total],
    rows: kernels.flatMap((kernel) => {
      if (!kernel.measured) return [];
      const { stepping, drawing, reading } = kernel.measured.memory;
      const each = [stepping, drawing, reading].map((bytes) => figure(bytes / (columns * rows)));
      return [[nameOf(kernel), ...each, figure((stepping + drawing + reading) / 1e6)]];
    }),
  };
}

function drawingTable({ drawing }: CaseResult): Table {
  const { looks, tilted } = waveText();
  return {
    title: text().drawing(String(PICTURE_SIZE)),
    columns: [waveText().look, ...drawing.map(({ backend }) => BACKEND_NAMES[backend])],
    rows: VIEWS.map((view, at) => [
      view.tilted ? tilted : looks[view.look],
      ...drawing.map(({ times }) => figure(times[at])),
    ]),
  };
}

function overviewTable(results: Results): Table {
  const words = text().overview;
  return {
    title: words.title,
    columns: [words.dish, ...results.backends.map(({ backend }) => BACKEND_NAMES[backend])],
    rows: results.cases.map((result) => [
      caseName(result.id),
      ...result.kernels
        .filter(({ picked }) => picked)
        .map(({ measured }) => (measured ? realTimeFactor(result, measured.step) : NONE)),
    ]),
    note: words.note(BACKEND_NAMES[pickedBackend(results)]),
  };
}

function targetTable(results: Results): Table {
  const words = text().targets;
  return {
    title: words.title,
    columns: [words.what, words.found, words.aim, words.met],
    rows: outcomesOf(results).map((outcome) => {
      const { target, backend, value } = outcome;
      const limit = TARGETS[target];
      return [
        words.names[target] + (backend ? ` · ${BACKEND_NAMES[backend]}` : ''),
        figure(value),
        'least' in limit ? `≥ ${figure(limit.least)}` : `≤ ${figure(limit.most)}`,
        isMet(outcome) ? words.yes : words.no,
      ];
    }),
  };
}

function backendTable({ backends, lost }: Results): Table {
  const words = text().backends;
  return {
    title: words.title,
    columns: [words.adapter, words.bandwidth, words.emptyDispatch],
    rows: backends.map((result) => {
      const { backend, adapter, software, emptyDispatch } = result;
      const name = `${BACKEND_NAMES[backend]} · ${adapter}`;
      return [
        software && backend !== 'cpu' ? words.inSoftware(name) : name,
        figure(bandwidthOf(result) / 1e6),
        backend === 'cpu' ? NONE : figure(1000 * emptyDispatch),
      ];
    }),
    note: lost.map((backend) => words.leftOut(BACKEND_NAMES[backend])).join(' '),
  };
}

export function sectionsOf(results: Results): Section[] {
  if (results.cases.length === 0) return [];
  return [
    {
      title: text().summary,
      tables: [overviewTable(results), targetTable(results), backendTable(results)],
    },
    ...results.cases.map((result) => ({
      title: text().grid(caseName(result.id), `${result.columns} × ${result.rows}`),
      tables: [
        speedTable(result),
        floorTable(result, results),
        memoryTable(result),
        drawingTable(result),
      ],
    })),
  ];
}
