import type { Playback } from '../../core/experiment.ts';
import { DEFAULT_FLASH_LIMITS, MAX_DISPLAY_RATE } from '../../runtime/strobe.ts';
import type { Checkpoint } from './checkpoints.ts';
import type { WaveModel } from './contract.ts';
import { flashLimitsFor } from './flash-limits.ts';
import { waveSpecs } from './settings.ts';
import type { AnySimulation } from './simulation.ts';

/** This many presses of the Step button run one wave period. */
const PRESSES_PER_PERIOD = 8;
/** An advance takes up to this many checkpoints on its way, for the graphs and the measuring tools. */
const ADVANCE_CHECKPOINTS = 24;
/** The fewest cycles between those checkpoints. A short advance is then one run, so a moved finger glides. */
const MIN_CYCLES_BETWEEN = 4;
/** Waves count as at their crest until this many cycles after it, when they have lost 2 % of their height. */
const JUST_PAST_CREST = 0.03;
/** A pattern hides a finger's ring from this rms slope. */
const HIDING_SLOPE = 0.04;
/** A hand lands on such a pattern with an impact of the pattern's rms slope ÷ this. */
const SLOPE_PER_IMPACT = 0.018;

/** Plays a liquid in frames. Any other run ends with the picture and the checkpoint at its last step. */
export class LiquidPlayback implements Playback {
  /** The part of a step that rounding has left over, so that eight presses of Step make one period. */
  private spareStep = 0;
  private flashLimits = DEFAULT_FLASH_LIMITS;
  private pausedInTouch = false;

  constructor(
    private readonly simulation: AnySimulation,
    readonly skip: Playback['skip'],
    private readonly hardestImpact = 4,
  ) {
    simulation.observers.add({
      changed: () => (simulation.player.strobe.frozen = simulation.settings.freeze === true),
      restarted: () => (this.spareStep = 0),
      checkpointed: (checkpoint) => {
        this.flashLimits = flashLimitsFor(checkpoint, simulation.settings);
        if (checkpoint.loaded || !simulation.player.pacer.touched) this.prepareForTouch(checkpoint);
      },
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
  pause(): Promise<void> {
    const { player, model } = this.simulation;
    this.pausedInTouch = player.pacer.touched;
    return this.runWhilePausing(player.strobe.stepsToDisplayPhase(model.stepping));
  }

  /** In slow motion, whether chosen or after a touch, the user has picked the moment, and it stays. */
  async runToCrest(): Promise<void> {
    const { player, model, settings } = this.simulation;
    const isSlow = this.pausedInTouch || settings.speed * model.waveFrequency <= MAX_DISPLAY_RATE;
    if (player.hasStandingWaves && !player.substitute && !isSlow) await this.runUntilTallest();
  }

  /** Pauses with the waves at their tallest, for a saved picture. Frozen waves stay as they are. */
  async pauseForPicture(): Promise<void> {
    await this.pause();
    if (!this.simulation.settings.freeze) await this.runUntilTallest();
  }

  /** It runs for less than half a cycle. */
  private async runUntilTallest(): Promise<void> {
    const { stats, model } = this.simulation.checkpoints.latest;
    if (stats.toCrest > 0.5 - JUST_PAST_CREST) return;
    await this.runWhilePausing(Math.round(stats.toCrest * model.stepping.stepsPerCycle));
  }

  private runWhilePausing(steps: number): Promise<void> {
    const { skipAhead } = this.simulation;
    const { goal } = skipAhead;
    const shown = this.run(steps, 0);
    // The picture may take a while, and the status must not lose sight of the skip meanwhile.
    if (goal?.outlastsPause) skipAhead.start(goal);
    return shown;
  }

  /** Makes a finger's ring show over the waves that are there before it lands. */
  private prepareForTouch({ stats, phase }: Checkpoint<WaveModel, unknown>): void {
    const { player, timeline } = this.simulation;
    const hides = player.hasStandingWaves && stats.slope > HIDING_SLOPE;
    player.flatPhase = hides ? phase + stats.toCrest + 0.25 : undefined;
    timeline.fingers.impact = hides
      ? Math.min(stats.slope / SLOPE_PER_IMPACT, this.hardestImpact)
      : 1;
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
