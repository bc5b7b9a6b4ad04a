import { unsettled, type Measured, type Ruler } from '../../../core/sensors.ts';
import type { Measurement, Tool, ToolContext } from '../../../core/tool.ts';
import { measuredWith, stageWait } from '../../../kits/measure/conditions.ts';
import { button } from '../../../ui/button.ts';
import type { Jaws, Point } from '../frozen-paint.ts';
import type { FrozenStage } from '../frozen-stage.ts';
import { text } from '../strings.ts';
import type { StagePoint } from '../zoom.ts';

/** A tool whose jaws are dragged over the frozen stage. */
export abstract class FrozenTool implements Tool, Jaws {
  abstract readonly label: () => string;
  abstract readonly icon: unknown;
  abstract readonly ends: StagePoint[];

  /** The `picture` on which a jaw was last touched. */
  private placedOn: string | undefined;

  constructor(
    protected readonly context: ToolContext,
    protected readonly frozen: FrozenStage,
  ) {}

  abstract nameOf(end: number): string;
  abstract outline(points: readonly Point[]): Path2D;
  /** What to say while the experiment plays, and until a jaw has been touched. */
  protected abstract get words(): { readonly moving: string; readonly moveJaws: string };
  /** The panel while the stage is frozen. */
  protected abstract controls(wanted?: string): unknown;
  /** `points` are the jaws' positions, in the ruler's unit. */
  protected abstract measure(points: readonly Point[], ruler: Ruler): Measured;

  get offered(): boolean {
    return this.context.sensors.ruler() !== undefined;
  }

  moved(): void {
    this.placedOn = this.picture;
    this.context.refresh();
  }

  shown(on: boolean): void {
    // A zoomed picture would hide the handles of the next tool.
    if (!on) this.frozen.overlay.zoomBy(0);
    this.frozen.overlay.jaws = on ? this : undefined;
    this.frozen.onLabChange();
  }

  onLabChange(): void {
    if (this.context.lab.playing || this.placedOn !== this.picture) this.placedOn = undefined;
  }

  selected(): void {
    this.frozen.showFilled();
  }

  panel(wanted?: string): unknown {
    const { lab, sensors } = this.context;
    return lab.playing || sensors.isFilling?.()
      ? button(text().frozen.freeze, () => this.selected())
      : this.controls(wanted);
  }

  measurements(): Measurement[] {
    const { sensors } = this.context;
    const ruler = sensors.ruler();
    if (!ruler || !this.frozen.current) return [];
    const placed = this.placedOn === this.picture;
    return [
      {
        measured: this.measure(
          this.ends.map((end) => ruler.locate(...end)),
          ruler,
        ),
        details: { ...sensors.details?.(), ...measuredWith(this.label) },
        wait: stageWait(this.context) ?? (placed ? undefined : unsettled(this.words.moveJaws)),
      },
    ];
  }

  status(): string {
    if (this.frozen.isSkipping) return text().frozen.skipping;
    if (this.frozen.current) return '';
    return this.context.lab.playing ? this.words.moving : text().frozen.freezing;
  }

  /** A key that changes whenever the frozen picture may have changed. */
  private get picture(): string {
    const { time, lab } = this.context;
    return JSON.stringify([time, lab.current!.settings, this.frozen.overlay.aspect]);
  }
}
