import type { Values } from '../../core/settings.ts';
import { sameSetup, type DishModel } from '../../physics/faraday/model.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import { ModelWorkerClient } from './follower.ts';
import { SCENES } from './scenes/scenes.ts';
import { specs, type DishSettings } from './settings.ts';

/**
 * s from one head start to the next, over which the picture dissolves. Five changes a second make
 * fewer than three flashes.
 */
const DISSOLVE = 0.2;

/** A move that keeps waves on the water, whatever the lock says. */
export interface Order {
  /** Of the dish's threshold. Absent if the move sets the amplitude itself. */
  readonly multiple?: number;
  /** Gives a head start even if the present waves would do. */
  readonly fresh: boolean;
}

export interface Prepared {
  readonly model: DishModel;
  readonly headStart?: Surface;
  /** Whether the frequency or the amplitude was moved. */
  readonly swept: boolean;
}

/** Follows the frequency and the amplitude when a hand or a voice moves them, and keeps the lock. */
export class Sweep {
  readonly follower = new ModelWorkerClient();
  /** s */
  readonly dissolve = DISSOLVE;

  private readonly drawn: () => Promise<void>;
  private prepared: Prepared | undefined;
  /** The lock's multiple, kept while `model` is in force so that a limit or rounding cannot wear it away. */
  private held: { multiple: number; model: DishModel } | undefined;
  /** ms */
  private lastHeadStart = -Infinity;

  /** `drawn` resolves once the pictures asked for so far are finished. */
  constructor(drawn: () => Promise<void>) {
    this.drawn = drawn;
  }

  /**
   * Resolves with the changes that go with these, which `setup` already holds. `wavenumber` is that
   * of the waves on the water, if there are any worth keeping.
   */
  async prepare(
    changes: Values,
    { typed, order }: { typed: boolean; order?: Order },
    setup: DishSettings,
    model: DishModel,
    wavenumber: number | undefined,
  ): Promise<Values> {
    if (!('frequency' in changes || 'amplitude' in changes)) {
      if (!sameSetup(model.setup, setup))
        this.prepared = { model: await this.follower.refit(model, setup), swept: false };
      return {};
    }
    // A worksheet's numbers must stand, in whichever order they are typed.
    const locked = setup.lock && !order && !typed && !('amplitude' in changes);
    const present = model.setup.amplitude / model.dishThreshold.amplitude;
    const kept = this.held?.model === model ? this.held.multiple : present;
    const multiple = locked ? kept : order?.multiple;

    const prepared = await this.follower.follow(model, {
      setup,
      drive:
        multiple === undefined
          ? undefined
          : { multiple, most: specs.amplitude.max, belowSplash: !locked },
      keepWaves: locked || order !== undefined,
      wavenumber: order?.fresh ? undefined : wavenumber,
    });
    const next = prepared.model;
    this.prepared = { ...prepared, swept: true };
    this.held = locked ? { multiple: kept, model: next } : undefined;
    if (prepared.headStart) await this.waitForDissolve();

    // A scene's slow motion was for the scene, and would make new waves take minutes to grow.
    const slowedByScene = setup.speed === SCENES[setup.scene].settings.speed;
    return {
      amplitude: next.setup.amplitude,
      speed: slowedByScene ? specs.speed.default : setup.speed,
    };
  }

  /** What was got ready for these settings, if anything. */
  take(settings: DishSettings): Prepared | undefined {
    const { prepared } = this;
    this.prepared = undefined;
    return prepared && sameSetup(prepared.model.setup, settings) ? prepared : undefined;
  }

  private async waitForDissolve(): Promise<void> {
    const wait = this.lastHeadStart + 1000 * DISSOLVE - performance.now();
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    // A head start draws twice, and on a slow device those would pile up.
    await this.drawn();
    this.lastHeadStart = performance.now();
  }
}
