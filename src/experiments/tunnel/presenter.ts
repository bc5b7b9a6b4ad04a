import { html, nothing } from 'lit';
import type { SessionHost, Slots } from '../../core/experiment.ts';
import { unsettled, type Measured } from '../../core/sensors.ts';
import { onStudentChange } from '../../platform/student.ts';
import type { Presenter, Status } from '../../kits/apparatus/apparatus.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { captionedButton } from '../../ui/button.ts';
import { stageUndoButtons } from '../../kits/undo/buttons.ts';
import { onHistoryChange } from '../../kits/undo/history.ts';
import { Contest } from './contest/contest.ts';
import { Editor } from './editor.ts';
import { forceGraphs } from './graphs.ts';
import { drawBody, drawEditing, drawForces, drawWalls } from './picture/body.ts';
import { TimeAveragedFlow } from './picture/exposure.ts';
import { drawLegend, FlowPicture, legendOf } from './picture/flow.ts';
import { closeUpView, MAX_ASPECT, wakeView } from './picture/framing.ts';
import { statusOf } from './status.ts';
import { DYE, type Runner } from './runner.ts';
import type { TunnelSettings } from './settings.ts';
import { text } from './strings.ts';
import './tunnel.css';
import { text as wingsText } from './wings/strings.ts';
import { WingsDialog } from './wings/wings-dialog.ts';

const WING_ICON = { path: 'M21.5 16.5C16 10 9 6.5 4.5 8 2 9 2 12 5 12.5c5 .8 11 1.5 16.5 4z' };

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
    const viewOf = this.editor.mode === 'move' ? wakeView : closeUpView;
    camera.aim(...viewOf(this.settings, camera.aspect));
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
    const { caption, title } = wingsText();
    const wings = captionedButton(WING_ICON, caption, () => this.wings.open(), { label: title });
    return {
      stageAspect: MAX_ASPECT,
      legend: legendOf(settings.view, this.runner.model),
      overlay: stageUndoButtons(() => this.editor.history),
      toolbar: html`${this.editor.tools()}${wings}`,
      extraPanel: settings.scene === 'contest' ? this.contest.panel(settings) : nothing,
    };
  }
}
