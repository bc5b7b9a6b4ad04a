import { ZoomOverlay } from './zoom-overlay.ts';
import type { LabApi } from '../../core/lab-api.ts';
import type { Sensors } from '../../core/sensors.ts';

/** ms of quiet after a change before the picture is taken again. A sharp one is slow to draw. */
const SETTLE = 120;

/** Keeps a sharp picture of the paused stage over it, for as long as it is zoomed or measured. */
export class FrozenStage {
  readonly overlay = new ZoomOverlay();

  private capturing = false;
  /** Its experiment has been closed, perhaps while a picture was on its way. */
  private disposed = false;
  private retake: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly context: { readonly lab: LabApi; readonly sensors: Sensors; refresh(): void },
  ) {
    this.overlay.onLeave = () => this.onLabChange();
  }

  /** Whether the picture is on the stage, and of the present state. */
  get current(): boolean {
    return this.overlay.isConnected && !this.capturing && this.retake === undefined;
  }

  /** Pauses the experiment, and lays its picture over the stage. */
  async show(): Promise<void> {
    const { lab } = this.context;
    if (this.capturing) return;
    this.cancelRetake();
    this.capturing = true;
    try {
      const picture = await lab.freeze();
      this.context.sensors.annotate?.(picture.getContext('2d')!, picture.width);
      lab.policy.annotate?.(picture.getContext('2d')!, picture.width);
      this.overlay.picture = picture;
    } finally {
      this.capturing = false;
    }
    if (lab.playing || this.disposed) this.hide();
    else if (!this.overlay.isConnected) lab.stage.append(this.overlay);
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
