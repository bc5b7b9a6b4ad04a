import type { Playback } from '../../core/experiment.ts';
import { DEFAULT_FLASH_LIMITS } from '../../runtime/strobe.ts';
import { flashLimitsFor } from './flash-limits.ts';
import { waveSpecs } from './settings.ts';
import type { AnySimulation } from './simulation.ts';

/** This many presses of the Step button run one wave period. */
const PRESSES_PER_PERIOD = 8;
/** An advance takes up to this many checkpoints on its way, for the graphs and the measuring tools. */
const ADVANCE_CHECKPOINTS = 24;
/** The fewest cycles between those checkpoints. A short advance is then one run, so a moved finger glides. */
const MIN_CYCLES_BETWEEN = 4;

/** Plays a liquid in frames. Any other run ends with the picture and the checkpoint at its last step. */
export class LiquidPlayback implements Playback {
  /** The part of a step that rounding has left over, so that eight presses of Step make one period. */
  private spareStep = 0;
  private flashLimits = DEFAULT_FLASH_LIMITS;

  constructor(
    private readonly simulation: AnySimulation,
    readonly skip: Playback['skip'],
  ) {
    simulation.observers.add({
      changed: () => (simulation.player.strobe.frozen = simulation.settings.freeze === true),
      restarted: () => (this.spareStep = 0),
      checkpointed: (checkpoint) =>
        (this.flashLimits = flashLimitsFor(checkpoint, simulation.settings)),
    });
  }

  get time(): number {
    return this.simulation.timeline.time;
  }

  frame(elapsed: number): void {
    const { player, settings, skipAhead, checkpoints, display } = this.simulation;
    if (player.timeline.fingers.touching) this.simulation.touched();
    const fullSpeed = skipAhead.continues() || settings.speed === waveSpecs.speed.max;
    if (!player.frame(elapsed, fullSpeed ? Infinity : settings.speed, this.flashLimits)) return;
    checkpoints.played(player.pacer.elapsed);
    // A substitute's pictures say nothing of how large the renderer's may be.
    if (!player.substitute) display.played(fullSpeed);
  }

  async advance(seconds: number, signal?: AbortSignal): Promise<void> {
    const { player, checkpoints } = this.simulation;
    const { timeStep, stepsPerCycle } = player.model.stepping;
    let left = Math.round(seconds / timeStep);
    // The checkpoints are whole cycles before the end, since the height varies a little with the phase.
    const cycles = Math.ceil(left / ADVANCE_CHECKPOINTS / stepsPerCycle);
    const interval = Math.max(cycles, MIN_CYCLES_BETWEEN) * stepsPerCycle;
    checkpoints.includeTaps();
    while (left > interval && !signal?.aborted) {
      const next = left % interval || interval;
      left -= next;
      await player.runWithoutDrawing(next, signal);
      const { time } = this;
      await checkpoints.read();
      // Time has gone back if the surface was not finite and was reset. The run then ends.
      if (this.time < time) left = 0;
    }
    await this.run(left, Infinity, signal);
  }

  stepForward(): Promise<void> {
    const due = this.spareStep + this.simulation.model.stepping.stepsPerCycle / PRESSES_PER_PERIOD;
    this.spareStep = due % 1;
    return this.run(Math.floor(due), 0);
  }

  /** Stops at the phase that the strobe was showing. */
  async pause(): Promise<void> {
    const { player, model, skipAhead } = this.simulation;
    const { goal } = skipAhead;
    const shown = this.run(player.strobe.stepsToDisplayPhase(model.stepping), 0);
    // The picture may take a while, and the status must not lose sight of the skip meanwhile.
    if (goal?.outlastsPause) skipAhead.start(goal);
    await shown;
  }

  /** Runs on, for less than a cycle, until the waves are at their tallest. Frozen waves stay as they are. */
  async runToCrest(): Promise<void> {
    await this.pause();
    if (this.simulation.settings.freeze) return;
    const { stats, model } = this.simulation.checkpoints.latest;
    await this.run(Math.round(stats.toCrest * model.stepping.stepsPerCycle), 0);
  }

  private async run(steps: number, adaptSeconds: number, signal?: AbortSignal): Promise<void> {
    const { player, checkpoints, skipAhead } = this.simulation;
    skipAhead.stop();
    checkpoints.includeTaps();
    await player.runWithoutDrawing(steps, signal);
    player.strobe.showPresent(player.model.stepping);
    await checkpoints.read();
    await player.showPresent(adaptSeconds);
  }
}
