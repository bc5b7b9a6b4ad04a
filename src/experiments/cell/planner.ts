import type { Change } from '../../core/experiment.ts';
import type { Values } from '../../core/settings.ts';
import {
  buildDish,
  frequenciesOf,
  modelCell,
  reachFor,
  sameSetup,
  vesselOf,
  type CellDish,
  type CellModel,
  type CellSetup,
} from '../../physics/cell/model.ts';
import { modesKey } from '../../physics/cell/normal-modes.ts';
import { patternMultiple } from '../../physics/cell/pattern-strength.ts';
import { toneThreshold } from '../../physics/cell/threshold.ts';
import { TONE_NAMES } from '../../physics/cell/tones.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { ModelWorker } from '../../runtime/model-worker.ts';
import { specs, type CellSettings } from './settings.ts';
import type { CellSimulation } from './types.ts';

/**
 * For each tone, its amplitude as a multiple of its own threshold, or undefined to leave it as it is.
 * `pattern` stands for the multiple that the atlas would use at its frequency.
 */
type Multiples = readonly (number | 'pattern' | undefined)[];

/** Asks for amplitudes by their thresholds. Those tones also get a head start, if they need one. */
export class ToneRequest {
  constructor(readonly multiples: Multiples) {}
}

export interface PlannedChange {
  readonly dish: CellDish;
  /** The amplitudes that follow from the change. */
  readonly also: Values;
  /** The tones that may be given a head start. */
  readonly driven: readonly number[];
}

/** Works out changes. With `lock` on, an amplitude follows its threshold as a hand moves the frequency. */
export class Planner {
  /**
   * While it is set, the modes are enough for the Hz that it gives for a set-up, whichever tones sound. A change
   * of note below that then builds nothing.
   */
  reserve: ((setup: CellSetup) => number) | undefined;

  private readonly worker: ModelWorker<{ buildDish: typeof buildDish }>;
  /** The multiples of the last change, kept so that limits and rounding do not wear them away in a drag. */
  private held: { multiples: Multiples; settings: CellSettings } | undefined;

  constructor(
    private readonly simulation: CellSimulation,
    signal: AbortSignal,
  ) {
    this.worker = new ModelWorker(
      () => new Worker(new URL('model-worker.ts', import.meta.url), { type: 'module' }),
      { buildDish },
      signal,
    );
  }

  /** `planned` is used if it fits, and otherwise the present dish if that does. */
  async modelFor(setup: CellSetup, planned?: CellDish): Promise<CellModel> {
    return modelCell(setup, await this.dishFor(setup, planned));
  }

  async plan(change: Change<CellSettings>): Promise<PlannedChange> {
    const { settings, request } = change;
    const multiples = [
      ...(request instanceof ToneRequest ? request.multiples : this.locked(change)),
    ];
    const driven = [...TONE_NAMES.keys()].filter((tone) => multiples[tone] !== undefined);
    // Until its threshold is known, it matters only whether a tone is on.
    const also: Values = Object.fromEntries(
      driven.map((tone) => [TONE_NAMES[tone][1], multiples[tone] === 0 ? 0 : 1]),
    );
    const dish = await this.dishFor({ ...settings, ...also });
    for (const tone of driven) {
      const [asked, [frequencyName, name]] = [multiples[tone]!, TONE_NAMES[tone]];
      const frequency = settings[frequencyName];
      const threshold = asked !== 0 && toneThreshold(dish.modes, frequency);
      if (!threshold) {
        also[name] = asked === 0 ? 0 : settings[name];
        continue;
      }
      const multiple =
        asked === 'pattern' ? patternMultiple(dish.modes, frequency, threshold) : asked;
      multiples[tone] = multiple;
      also[name] = Math.min(specs.amplitude.max, toDigits(multiple * threshold.amplitude, 3));
    }
    this.held = { multiples, settings: { ...settings, ...also } };
    return { dish, also, driven };
  }

  /** A script gets exactly what it asks for, the numbers typed from a worksheet stay as they are, and a tone keeps its level. */
  private locked({ settings, changes, origin }: Change<CellSettings>): Multiples {
    if (!settings.lock || ['script', 'typed', 'sound'].includes(origin)) return [];
    const { model } = this.simulation;
    const held =
      this.held && sameSetup(this.held.settings, model.setup) ? this.held.multiples : undefined;
    return TONE_NAMES.map(([frequency, amplitude], tone) => {
      if (!(frequency in changes) || amplitude in changes) return undefined;
      const { threshold } = model.tones[tone];
      return held?.[tone] ?? (threshold && settings[amplitude] / threshold.amplitude);
    });
  }

  private async dishFor(setup: CellSetup, planned?: CellDish): Promise<CellDish> {
    const vessel = vesselOf(setup);
    const reach = reachFor(vessel, frequenciesOf(setup).concat(this.reserve?.(setup) ?? []));
    const ready = [planned, this.simulation.model].find(
      (dish) => dish?.modes.key === modesKey(vessel, reach),
    );
    return ready ?? this.worker.run((jobs) => jobs.buildDish(vessel, reach));
  }
}
