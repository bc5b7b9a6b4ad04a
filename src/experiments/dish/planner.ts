import type { Change } from '../../core/experiment.ts';
import type { Values } from '../../core/settings.ts';
import { sameSetup, type DishModel } from '../../physics/faraday/model.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import type { ModelWorkerClient } from './model-worker-client.ts';
import { SCENES } from './scenes/scenes.ts';
import { specs, type DishSettings } from './settings.ts';
import type { DishSimulation } from './types.ts';

/**
 * s from one head start to the next, over which the picture dissolves. A flash is two opposite changes, so
 * five changes a second stay under the safety limit of three flashes a second.
 */
export const DISSOLVE = 0.2;

/** Asks for a change that leaves waves on the liquid, whether or not the `lock` setting is on. */
export class WaveRequest {
  constructor(
    /** `always` replaces the present waves with a head start, even if they would do. */
    readonly headStart: 'always' | 'if-needed',
    /** The amplitude, as a multiple of the dish's threshold. Without it, the change sets the amplitude. */
    readonly multiple?: number,
  ) {}
}

export interface PlannedChange {
  readonly model: DishModel;
  readonly headStart?: Surface;
  /** Further settings that follow from the change. Only a change of the shaking has them. */
  readonly also?: Values;
}

/** Works out changes. With `lock` on, the amplitude follows the threshold as a hand or a voice moves the frequency. */
export class Planner {
  /** The locked multiple of the threshold, kept so that limits and rounding do not wear it away in a drag. */
  private held: { multiple: number; model: DishModel } | undefined;
  /** ms */
  private lastHeadStart = -Infinity;

  constructor(
    private readonly simulation: DishSimulation,
    private readonly worker: ModelWorkerClient,
  ) {}

  /** `wavenumber` is that of the present waves, if there are any worth keeping. */
  async plan(change: Change<DishSettings>, wavenumber?: number): Promise<PlannedChange> {
    const { settings: setup, changes, origin } = change;
    const { model } = this.simulation;
    const request = change.request instanceof WaveRequest ? change.request : undefined;
    const movesShaking = request || 'frequency' in changes || 'amplitude' in changes;
    // A script gets exactly what it asks for, on the grid that fits.
    if (origin === 'script' || !movesShaking)
      return {
        model: sameSetup(model.setup, setup) ? model : await this.worker.remodel(model, setup),
      };

    // The numbers typed from a worksheet must stay as they are, in whichever order they are typed.
    // A tone that is being played keeps its level.
    const followsThreshold =
      setup.lock &&
      !request &&
      origin !== 'typed' &&
      origin !== 'sound' &&
      !('amplitude' in changes);
    const present = model.setup.amplitude / model.dishThreshold.amplitude;
    const kept = this.held?.model === model ? this.held.multiple : present;
    const multiple = followsThreshold ? kept : request?.multiple;
    const next = await this.worker.remodelForShaking(model, {
      setup,
      drive:
        multiple === undefined
          ? undefined
          : { multiple, most: specs.amplitude.max, belowSplash: !followsThreshold },
      allowHeadStart: followsThreshold || request !== undefined,
      wavenumber: request?.headStart === 'always' ? undefined : wavenumber,
    });
    this.held = followsThreshold ? { multiple: kept, model: next.model } : undefined;
    if (next.headStart) {
      await this.waitForDissolve();
      await this.simulation.checkpoints.measureAhead(next.model, next.headStart);
    }

    // With a scene's slow motion left on, new waves would take minutes to grow.
    const slowedByScene = setup.speed === SCENES[setup.scene].settings.speed;
    const speed = slowedByScene ? specs.speed.default : setup.speed;
    return { ...next, also: { amplitude: next.model.setup.amplitude, speed } };
  }

  private async waitForDissolve(): Promise<void> {
    const wait = this.lastHeadStart + 1000 * DISSOLVE - performance.now();
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    // A head start draws two pictures, and on a slow device those would pile up.
    await this.simulation.player.solver.idle();
    this.lastHeadStart = performance.now();
  }
}
