import { ZoomOverlay } from './zoom-overlay.ts';
import type { LabApi } from '../../core/lab-api.ts';
import type { Sensors } from '../../core/sensors.ts';
import { aspectOf } from '../../render/aspect.ts';

/** ms of quiet after a change before the picture is taken again. A sharp one is slow to draw. */
const SETTLE = 120;
/** ms between checks of whether a skip has filled the stage. */
const FILL_CHECK = 50;

/** Keeps a sharp picture of the paused stage over it, for as long as it is zoomed or measured. */
export class FrozenStage {
  readonly overlay = new ZoomOverlay();

  private capturing = false;
  /** Its experiment has been closed, perhaps while a picture was on its way. */
  private disposed = false;
  private retake: ReturnType<typeof setTimeout> | undefined;
  private fillCheck: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly context: { readonly lab: LabApi; readonly sensors: Sensors; refresh(): void },
  ) {
    this.overlay.onLeave = () => this.onLabChange();
    // A stage with another aspect shows another part of the experiment.
    this.overlay.onResize = () => {
      if (this.aspect === this.overlay.aspect) return;
      this.onLabChange();
      this.context.refresh();
    };
  }

  /** The stage's width ÷ its height. A hidden stage keeps that of its picture. */
  private get aspect(): number {
    return aspectOf(this.context.lab.stage) ?? this.overlay.aspect;
  }

  /** Whether the picture is on the stage, and of the present state. */
  get current(): boolean {
    return this.overlay.isConnected && !this.capturing && this.retake === undefined;
  }

  /** Whether the experiment is skipping ahead, to be frozen afterwards. */
  get isSkipping(): boolean {
    return this.fillCheck !== undefined;
  }

  /** Skips ahead until the stage has filled, and then freezes it. Pausing or leaving the tool calls that off. */
  showFilled(): void {
    const { lab, sensors } = this.context;
    if (!sensors.isFilling?.()) return lab.reportFailure(this.show());
    lab.reportFailure(lab.runExclusive(({ session }) => session.playback.skip?.(true)));
    this.fillCheck ??= setInterval(() => {
      const isWanted = lab.playing && !this.disposed && this.overlay.jaws;
      if (isWanted && sensors.isFilling!()) return;
      clearInterval(this.fillCheck);
      this.fillCheck = undefined;
      if (isWanted) lab.reportFailure(this.show());
      this.context.refresh();
    }, FILL_CHECK);
    lab.play();
  }

  /** Pauses the experiment, and lays its picture over the stage. */
  async show(): Promise<void> {
    const { lab } = this.context;
    if (this.capturing) return;
    this.cancelRetake();
    this.capturing = true;
    try {
      const { aspect } = this;
      const picture = await lab.freeze();
      lab.policy.annotate?.(picture.getContext('2d')!, picture.width);
      Object.assign(this.overlay, { picture, aspect });
    } finally {
      this.capturing = false;
    }
    if (lab.playing || this.disposed) this.hide();
    else if (!this.overlay.isConnected) lab.stage.append(this.overlay);
    else this.overlay.onResize!();
    this.context.refresh();
  }

  onLabChange(): void {
    const { lab } = this.context;
    const { overlay } = this;
    if (this.capturing) return;
    if (lab.playing || this.disposed || !(overlay.jaws ?? overlay.inUse)) return this.hide();
    this.cancelRetake();
    this.retake = setTimeout(() => lab.reportFailure(this.show()), SETTLE);
  }

  dispose(): void {
    this.disposed = true;
    this.hide();
  }

  private hide(): void {
    this.cancelRetake();
    this.overlay.remove();
  }

  private cancelRetake(): void {
    clearTimeout(this.retake);
    this.retake = undefined;
  }
}
