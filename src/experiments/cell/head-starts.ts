import { headStartFor, isInTune, type HeadStart } from '../../physics/cell/head-start.ts';
import { HEAD_START_SECONDS } from '../../physics/cell/timeline.ts';
import { powersOf } from '../../physics/cell/wave-stats.ts';
import type { CellSimulation } from './types.ts';

/** A tone needs no head start if its waves already have this share of the height. */
const ENOUGH = 0.5;

/** Gives tones a head start when a hand or a sound has moved them, and their waves are not there yet. */
export class HeadStarts {
  /** s: when the latest was given. It is undefined if the waves have grown from noise alone. */
  givenAt: number | undefined;

  /** Each tone's latest, which a checkpoint may be too old to show. */
  private latest: { headStart: HeadStart; time: number; key: string }[] = [];

  constructor(private readonly simulation: CellSimulation) {
    simulation.observers.add({
      restarted: () => Object.assign(this, { givenAt: undefined, latest: [] }),
    });
  }

  offer(tone: number): void {
    const { model, timeline } = this.simulation;
    const headStart = headStartFor(model.modes, model.tones[tone]);
    if (!headStart) return timeline.giveHeadStart(tone, undefined);
    const present = this.heightOf(tone, headStart);
    if (present > ENOUGH * headStart.height) {
      // One that is still being given to another mode would now disturb the right waves.
      if (this.latest[tone]?.headStart.mode !== headStart.mode)
        timeline.giveHeadStart(tone, undefined);
      return;
    }
    const size = headStart.size * (1 - present / headStart.height);
    timeline.giveHeadStart(tone, { ...headStart, size });
    this.givenAt = timeline.time;
    this.latest[tone] = { headStart, time: timeline.time, key: model.modes.key };
  }

  /** mm: the rms height of the waves that are in tune with a tone. */
  private heightOf(tone: number, { mode, omega }: HeadStart): number {
    const { model, checkpoints } = this.simulation;
    const { state, moment } = checkpoints.latest;
    const last = this.latest[tone];
    const isUnseen = last?.key === model.modes.key && moment.time < last.time + HEAD_START_SECONDS;
    if (isUnseen && last.headStart.mode === mode) return last.headStart.height;
    // A head start that the checkpoint does not show has faded the waves that were out of tune with it.
    const isLeft = (each: number): boolean =>
      !isUnseen || isInTune(model.modes, each, last.headStart.omega);
    const powers = powersOf(model.modes, state).filter(
      (_, each) => (each === mode || isInTune(model.modes, each, omega)) && isLeft(each),
    );
    return Math.sqrt(powers.reduce((sum, power) => sum + power, 0));
  }
}
