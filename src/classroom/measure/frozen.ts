import { ZoomOverlay } from './survey.ts';
import type { ToolContext } from './tool.ts';

/** ms of quiet after a change before the picture is taken again. A sharp one is slow to draw. */
const SETTLE = 120;

/** Keeps a sharp picture of the paused stage over it, for as long as it is zoomed or measured. */
export class Frozen {
  readonly survey = new ZoomOverlay();

  private taking = false;
  /** Its experiment has been closed, perhaps while a picture was on its way. */
  private over = false;
  private retake: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly place: ToolContext) {
    this.survey.onLeave = () => this.follow();
  }

  /** Whether the picture is on the stage, and of the present state. */
  get current(): boolean {
    return this.survey.isConnected && !this.taking && this.retake === undefined;
  }

  /** Pauses, if need be. */
  async show(): Promise<void> {
    const { room } = this.place;
    if (this.taking) return;
    this.cancelRetake();
    this.taking = true;
    try {
      this.survey.picture = await room.freeze();
    } finally {
      this.taking = false;
    }
    if (room.playing || this.over) this.hide();
    else if (!this.survey.isConnected) room.stage.append(this.survey);
    this.place.refresh();
  }

  follow(): void {
    const { room } = this.place;
    const { survey } = this;
    if (this.taking) return;
    if (room.playing || this.over || !(survey.jaws ?? survey.inUse)) return this.hide();
    this.cancelRetake();
    this.retake = setTimeout(() => room.unattended(this.show()), SETTLE);
  }

  dispose(): void {
    this.over = true;
    this.hide();
  }

  private hide(): void {
    this.cancelRetake();
    this.survey.remove();
  }

  private cancelRetake(): void {
    clearTimeout(this.retake);
    this.retake = undefined;
  }
}
