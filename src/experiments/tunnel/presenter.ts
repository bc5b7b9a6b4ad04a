import { html, nothing } from 'lit';
import type { SessionHost, Slots } from '../../core/experiment.ts';
import { unsettled, type Measured } from '../../core/sensors.ts';
import { onStudentChange } from '../../platform/student.ts';
import type { Presenter, Status } from '../../kits/apparatus/apparatus.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { toolButton } from '../../kits/apparatus/tools.ts';
import { stageUndoButtons } from '../../kits/undo/buttons.ts';
import { onHistoryChange } from '../../kits/undo/history.ts';
import { Contest } from './contest/contest.ts';
import { Editor } from './editor.ts';
import { forceGraphs } from './graphs.ts';
import { drawBody, drawEditing, drawForces, drawWalls } from './picture/body.ts';
import { TimeAveragedFlow } from './picture/exposure.ts';
import { drawLegend, FlowPicture, legendOf } from './picture/flow.ts';
import { statusOf } from './status.ts';
import { DYE, type Runner } from './runner.ts';
import type { TunnelSettings } from './settings.ts';
import { text } from './strings.ts';
import './tunnel.css';
import { text as wingsText } from './wings/strings.ts';
import { WingsDialog } from './wings/wings-dialog.ts';

/** Chords: the middle of the stage and its side, for each section and for a cylinder's long wake, and round a shape that is being edited. */
const CAMERA_TARGETS = {
  open: [0.85, 0, 4.7],
  street: [2.05, 0, 6.4],
  channel: [2.2, 0.05, 7.6],
} as const;
const CLOSE_UP = 1.7;

/** Draws the tunnel, handles touches on it, and describes its state. */
export class TunnelPresenter implements Presenter {
  settings!: TunnelSettings;
  readonly editor: Editor;
  readonly contest: Contest;
  readonly exposure = new TimeAveragedFlow();

  private readonly flow = new FlowPicture();
  private readonly wings: WingsDialog;

  constructor(
    private readonly host: SessionHost,
    private readonly runner: Runner,
  ) {
    this.editor = new Editor(host, () => runner.model);
    this.contest = new Contest(host);
    this.wings = new WingsDialog(host, () => this.editor.leave());
    const { signal } = host;
    onStudentChange(() => {
      this.editor.leave();
      host.adjust({});
    }, signal);
    // The list of shapes names the drawings, which a step may delete or bring back.
    onHistoryChange(() => host.refresh(), signal);
  }

  get unit(): string {
    return text().chord;
  }

  start(settings: TunnelSettings): void {
    this.settings = settings;
    this.contest.start(settings);
    this.exposure.restart(this.runner.latest);
    this.flow.start(this.runner.model);
  }

  /** Call it for each new checkpoint, with the seconds of play since the last, unless it is paused. */
  arrived(chords: number, seconds: number | undefined): void {
    const { exposure } = this;
    const { latest, log, model } = this.runner;
    if (seconds === undefined) exposure.restart(latest);
    else exposure.add(latest, chords, seconds);
    // Dye cannot follow a longer batch, and carrying it so far would hold up the page.
    this.flow.drift(exposure.shown, Math.min(chords, DYE.maxBatch));
    if (latest.model === model) this.contest.recordScore(model, log);
  }

  aim(camera: Camera): void {
    const { section, shape, x, y } = this.settings;
    const frame = CAMERA_TARGETS[section === 'open' && shape === 'cylinder' ? 'street' : section];
    const [across, up, span] = this.editor.mode === 'move' ? frame : [x, y, CLOSE_UP];
    camera.aim(across, up, span);
  }

  draw(sketch: Sketch): void {
    const { editor, settings } = this;
    const { model, log } = this.runner;
    this.flow.draw(sketch, this.exposure, settings.view);
    drawWalls(sketch, model);
    drawBody(sketch, model, editor.mode);
    if (editor.mode === 'move' && settings.forces) drawForces(sketch, model, log);
    if (sketch.still) drawLegend(sketch, settings.view, model);
    else drawEditing(sketch, model, editor);
  }

  grab(x: number, y: number, touchRadius: number): Gesture | undefined {
    return this.editor.grab([x, y], touchRadius);
  }

  status(): Status {
    return statusOf(this.host, this.settings, this.runner, this.editor, this.contest);
  }

  measured(): Measured {
    const { drag, lift, strouhal, settled } = this.runner.log.summary;
    if (!settled) return { lift: [undefined, '', unsettled(text().waits.forces)] };
    return { lift: [lift, ''], dragCoefficient: [drag, ''], strouhal: [strouhal || undefined, ''] };
  }

  graphs(): unknown {
    return forceGraphs(this.runner.log);
  }

  slots(): Slots {
    const { settings } = this;
    return {
      legend: legendOf(settings.view, this.runner.model),
      overlay: stageUndoButtons(() => this.editor.history),
      toolbar: html`${this.editor.tools()}${toolButton(wingsText().title, () => this.wings.open())}`,
      extraPanel: settings.scene === 'contest' ? this.contest.panel(settings) : nothing,
    };
  }
}
