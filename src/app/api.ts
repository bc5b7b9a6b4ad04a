/** `window.minamo`. docs/guide/scripting.md describes it, and what it has offered must keep working. */
import type { PlainTable } from '../classroom/notebook/cells.ts';
import { backendOf } from '../core/experiment.ts';
import type { Field } from '../physics/numerics/field.ts';
import type { Values } from '../core/settings.ts';
import type { Backend } from '../core/solver.ts';
import { loadClassroom } from './classroom.ts';
import { manifests } from './experiments.ts';
import type { Lab } from './lab.ts';

export interface Minamo {
  readonly ready: Promise<void>;
  readonly backend: Backend;
  readonly experiments: readonly string[];
  open(experiment: string, settings?: Values): Promise<void>;
  settings(): Values;
  set(changes: Values): Promise<void>;
  play(): void;
  pause(): void;
  reset(seed?: number): Promise<void>;
  advance(seconds: number, options?: { signal?: AbortSignal }): Promise<void>;
  tap(x: number, y: number, seconds?: number): void;
  readings(): Promise<Values>;
  field(): Promise<Field>;
  readonly notebook: {
    import(file: File, options?: { encoding?: string }): Promise<PlainTable>;
    tables(): Promise<PlainTable[]>;
  };
}

declare global {
  interface Window {
    minamo: Minamo;
  }
}

function checkNumber(name: string, value: unknown, min: number = -Infinity): void {
  if (typeof value === 'number' && Number.isFinite(value) && value >= min) return;
  const requirement = min > -Infinity ? `a number from ${min} up` : 'a finite number';
  throw new RangeError(`${name} must be ${requirement}, not ${String(value)}`);
}

/** Copies settings, since a caller may change its object while the call is queued. Other values are refused later. */
function snapshot(settings: unknown): unknown {
  return typeof settings === 'object' && settings !== null ? { ...settings } : settings;
}

export function createApi(lab: Lab, ready: Promise<void>): Minamo {
  const experiments = Object.freeze([...manifests.keys()]);
  return {
    ready,
    experiments,
    get backend() {
      return lab.current ? backendOf(lab.current.session) : 'cpu';
    },

    async open(experiment, settings = {}) {
      const manifest = manifests.get(experiment);
      if (!manifest) {
        throw new RangeError(
          `experiment must be one of ${experiments.join(', ')}, not "${experiment}"`,
        );
      }
      const chosen = snapshot(settings);
      await lab.open(manifest, () => chosen);
    },
    settings: () => lab.shownSettings,
    set: (changes) => lab.updater.set(snapshot(changes)),

    play: () => lab.play(),
    pause: () => lab.pause(),
    async reset(seed) {
      if (seed !== undefined) checkNumber('seed', seed);
      await lab.reset(seed);
    },
    async advance(seconds, options) {
      checkNumber('seconds', seconds, 0);
      const signal = options?.signal ?? undefined;
      if (signal !== undefined && !(signal instanceof AbortSignal)) {
        throw new RangeError('signal must be an AbortSignal');
      }
      await lab.advance(seconds, signal);
    },
    tap(x, y, seconds) {
      checkNumber('x', x);
      checkNumber('y', y);
      if (seconds !== undefined) checkNumber('seconds', seconds, 0);
      lab.reportFailure(lab.runExclusive(({ session }) => session.tap?.(x, y, seconds)));
    },

    readings: () => lab.query(({ session }) => session.readings()),
    field: () =>
      lab.query(async ({ session, manifest }) => {
        if (!session.field) throw new Error(`${manifest.id} has no field`);
        return session.field();
      }),

    notebook: {
      import: async (file, options) => (await loadClassroom()).importTable(lab, file, options),
      tables: async () => (await loadClassroom()).allTables(lab),
    },
  };
}
