import type { Values } from '../../core/settings.ts';
import type { Followed, Move } from '../../physics/dish/follow.ts';
import { sameSetup, type DishModel } from '../../physics/dish/model.ts';
import { openingMode } from '../../physics/dish/starts.ts';
import type { Surface, Swell } from '../../physics/dish/surface.ts';
import { specs, type DishSettings } from './settings.ts';
import { text } from './strings.ts';

/**
 * s from one head start to the next, over which the picture dissolves. Five changes a second make
 * fewer than three flashes.
 */
export const DISSOLVE = 0.2;
/** Waves of less than this rms slope are as good as gone. */
const FAINT_SLOPE = 0.02;

export interface Prepared {
  readonly model: DishModel;
  readonly headStart?: Surface;
}

/**
 * Follows the frequency and the amplitude when a hand or a voice moves them. It holds the lock's
 * multiple of the threshold, and has a worker get each new dish ready.
 */
export class Sweep {
  private worker: Worker | undefined;
  private prepared: Prepared | undefined;
  /** What the next move is to do, whatever the lock says. */
  private order: { multiple?: number; fresh: boolean } | undefined;
  /** The lock's multiple, kept while `model` is in force so that a limit or rounding cannot wear it away. */
  private held: { multiple: number; model: DishModel } | undefined;
  /** 1/mm: that of the waves which the last head start, or the last setting, favoured. */
  private wavenumber = 0;
  /** ms */
  private lastHeadStart = -Infinity;

  /** The next move shakes at this multiple of the threshold, and wakes the water. */
  driveAt(multiple: number): void {
    this.order = { multiple, fresh: false };
  }

  /** The next move gets a head start, even if the present waves would do. */
  startAfresh(): void {
    this.order = { fresh: true };
  }

  /** Call it when waves begin, or the dish changes, other than through a move. */
  expect(model: DishModel): void {
    this.wavenumber = (openingMode(model) ?? model.onset).wavenumber;
  }

  /** Resolves with the amplitude that goes with the changes, if they do not set one. */
  async prepare(
    changes: Values,
    settings: DishSettings,
    model: DishModel,
    swell: Swell,
  ): Promise<Values> {
    const names = Object.keys(changes);
    if (!names.every((name) => name === 'frequency' || name === 'amplitude')) return {};
    const { order } = this;
    this.order = undefined;
    const locked = settings.lock && !order && !('amplitude' in changes);
    const present = model.setup.amplitude / model.dishThreshold.amplitude;
    const kept = this.held?.model === model ? this.held.multiple : present;
    const multiple = locked ? kept : order?.multiple;

    const { grid, ...earlier } = model;
    const followed = await this.ask({
      setup: { ...settings, ...changes },
      earlier,
      size: { shape: grid.shape, width: grid.width, cellsAcross: grid.cellsAcross },
      drive:
        multiple === undefined
          ? undefined
          : { multiple, most: specs.amplitude.max, belowSplash: !locked },
      keepWaves: locked || order !== undefined,
      wavenumber: order?.fresh || swell.slope < FAINT_SLOPE ? undefined : this.wavenumber,
    });
    const next = { ...followed.model, grid: followed.grid ?? grid };
    this.prepared = { model: next, headStart: followed.headStart };
    this.held = locked ? { multiple: kept, model: next } : undefined;
    if (followed.headStart) {
      const wait = this.lastHeadStart + 1000 * DISSOLVE - performance.now();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      this.lastHeadStart = performance.now();
      this.expect(next);
    }
    return { amplitude: next.setup.amplitude };
  }

  /** What was got ready for these settings, if anything. */
  take(settings: DishSettings): Prepared | undefined {
    const { prepared } = this;
    this.prepared = undefined;
    return prepared && sameSetup(prepared.model.setup, settings) ? prepared : undefined;
  }

  dispose(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private ask(move: Move): Promise<Followed> {
    const worker = (this.worker ??= new Worker(new URL('sweep-worker.ts', import.meta.url), {
      type: 'module',
    }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Followed>) => resolve(data);
      worker.onerror = () => {
        this.dispose();
        reject(new Error(text().sweepFailed));
      };
      worker.postMessage(move);
    });
  }
}
