/** Turns the definition of a liquid experiment into an experiment that the shell can run. */
import type { Experiment, SessionHost, Slots, Report, Session } from '../../core/experiment.ts';
import type { LiquidTimeline } from '../../physics/liquid/timeline.ts';
import type { PictureGrid } from '../../render/liquid/looks/picture-grid.ts';
import { SolverHost } from '../../runtime/solver-host.ts';
import type { LiquidMethod } from '../../solvers/liquid.ts';
import { openRenderingSolver } from './backends/open.ts';
import type { WaveModel } from './contract.ts';
import { legend } from './legend.ts';
import { LiquidPlayback } from './playback.ts';
import { paceOf, speedMarks } from './report.ts';
import type { WaveSettings } from './settings.ts';
import { LiquidSimulation, type SimulationParts } from './simulation.ts';
import { text } from './strings.ts';
import type { AutoStrength, TypedFrequency } from './typed-frequency/typed-frequency.ts';

/** Pixels across a saved picture, unless the user chooses another size. */
const PICTURE_SIZE = 1440;

/** The part of a session that is particular to one liquid experiment. */
export interface LiquidController<Settings> extends Pick<
  Session<Settings>,
  'startWith' | 'reset' | 'plan' | 'sensors' | 'readings'
> {
  /** Replaces a state that is not finite. It keeps the present model, and must load before it first waits. */
  resetAtOnce(): Promise<void>;
  report(): Omit<Report, 'pace'>;
  /** Any buttons, panels and graphs. The kit supplies the legend. */
  slots?(): Slots;
  /** Starts skipping ahead. Without it there is no Skip button. */
  skip?(): void;
  readonly autoStrength?: AutoStrength;
}

export interface LiquidDefinition<
  Settings extends WaveSettings,
  Grid extends PictureGrid,
  Model extends WaveModel & { readonly grid: Grid },
  State,
  Timeline extends LiquidTimeline<Model>,
>
  extends Omit<Experiment, 'createSession'>, SimulationParts<Settings, Model, State, Timeline> {
  readonly method: LiquidMethod<Grid, Model['rules'], State>;
  /** The greatest `Fingers.impact`, if not 4. Beyond it, a ring only breaks. */
  readonly hardestImpact?: number;
  createController(
    simulation: LiquidSimulation<Settings, Model, State, Timeline>,
    host: SessionHost,
  ): LiquidController<Settings>;
}

export function liquidExperiment<
  Settings extends WaveSettings,
  Grid extends PictureGrid,
  Model extends WaveModel & { readonly grid: Grid },
  State,
  Timeline extends LiquidTimeline<Model>,
>(definition: LiquidDefinition<Settings, Grid, Model, State, Timeline>): Experiment<Settings> {
  async function createSession(host: SessionHost, settings: Settings): Promise<Session<Settings>> {
    const solverHost = await SolverHost.open(
      (choice) => openRenderingSolver(definition.method, choice, host.notify),
      host.backendChoice,
      host.signal,
    );
    const simulation = new LiquidSimulation(host, solverHost, definition);
    const { player, timeline, display, checkpoints, skipAhead } = simulation;
    const controller = definition.createController(simulation, host);
    const skip = (on: boolean): void => (on ? controller.skip?.() : skipAhead.stop());
    const playback = new LiquidPlayback(
      simulation,
      controller.skip && skip,
      definition.hardestImpact,
    );
    simulation.observers.add({
      diverged() {
        host.notify(() => text().blewUp);
        void controller.resetAtOnce();
      },
    });
    await controller.startWith(settings);
    let typing: TypedFrequency | undefined;

    return {
      startWith: (next) => controller.startWith(next),
      reset: (seed) => controller.reset(seed),
      async plan(change) {
        const { autoStrength } = controller;
        const plan = await controller.plan(change);
        if (!autoStrength || change.origin !== 'typed') return plan;
        // The change must go ahead even if the download fails.
        const code = await import('./typed-frequency/typed-frequency.ts').catch(() => undefined);
        typing ??= code && new code.TypedFrequency(host, autoStrength);
        return typing?.watch(change, plan, simulation.settings) ?? plan;
      },
      playback,
      report() {
        const usual = controller.report();
        const report = { ...usual, ...(usual.progress === undefined && typing?.offer()) };
        return { ...report, pace: paceOf(player), marks: { speed: speedMarks(), ...report.marks } };
      },
      slots: () => ({ legend: legend(display.scales), ...controller.slots?.() }),
      diagnostics() {
        const { columns, rows } = player.model.cells ?? player.model.grid;
        const { frameTime } = player.pacer;
        return { grid: [columns, rows], picture: display.size, frameTime };
      },
      sensors: () => controller.sensors(),
      readings: async () => ({
        time: timeline.time,
        realTimeFactor: player.pacer.realTimeFactor,
        ...(await controller.readings()),
      }),
      field: async () => definition.measures.field(player.model, await checkpoints.copy()),
      tap(x, y, seconds) {
        timeline.fingers.press(x, y, seconds);
        simulation.touched();
      },
      recovery: solverHost,
      capture: {
        pictureSize: PICTURE_SIZE,
        async picture(options, backdrop) {
          const { takePicture } = await import('./capture.ts');
          // A standing wave is flat twice in each cycle, and a picture of that moment would be blank.
          if (host.isPlaying()) await playback.pauseForPicture();
          return takePicture(simulation, options, backdrop);
        },
        async liveCanvas(options) {
          const { LiquidVideo } = await import('./capture.ts');
          // A video's first frame is its thumbnail.
          if (host.isPlaying() && player.hasStandingWaves) await playback.pauseForPicture();
          return new LiquidVideo(simulation, host, options);
        },
      },
    };
  }
  return {
    specs: definition.specs,
    loadExplanation: () => definition.loadExplanation(),
    createSession,
  };
}
