import { html, nothing } from 'lit';
import { formatSigned } from '../../../core/numbers.ts';
import type { ToolContext } from '../../../core/tool.ts';
import { conditionsOf } from '../../../kits/measure/conditions.ts';
import { SweepLog } from '../../../kits/measure/sweep-log.ts';
import { SweepTool, type SweepRanges } from '../../../kits/measure/sweep-tool.ts';
import { perStudent } from '../../../platform/student.ts';
import { icon } from '../../../ui/icons.ts';
import { text } from './strings.ts';

/** Degrees. */
const ANGLES: SweepRanges = {
  label: () => text().band,
  byId: { gentle: [-4, 0, 4, 8, 12, 16], steep: [0, 10, 20, 30, 40, 50, 60] },
  default: 'gentle',
  describe: (band) => text().range(formatSigned(band[0], 2), String(band.at(-1))),
  varied: ['angle'],
};
/** ms between checks of whether the forces have settled. */
const INTERVAL = 200;

const logOf = perStudent(() => new SweepLog('angles'));

/** Turns the shape on the stage from one angle to the next, and takes the forces once they have settled. */
export class AngleSweep extends SweepTool {
  readonly label = (): string => text().name;
  readonly icon = icon({ path: 'M4 18h16M4 18L18 7M12.5 18a8.5 8.5 0 0 0-1.8-5.2' });

  constructor(context: ToolContext) {
    super(context, logOf(), ANGLES);
  }

  status(): string {
    const found = this.measurements().length;
    if (!this.running) return found > 0 ? text().found(String(found)) : text().idle;
    return this.context.lab.playing
      ? text().settling(formatSigned(this.currentValue, 2))
      : text().paused;
  }

  protected results(): unknown {
    const hasResults = this.measurements().length > 0;
    return html`${hasResults ? this.graph() : nothing}
      <p class="hint">${hasResults ? text().steep : text().about}</p>`;
  }

  protected override cancel(): void {
    super.cancel();
    this.skip(false).catch(() => undefined);
  }

  protected async sweep(angles: number[], signal: AbortSignal): Promise<void> {
    const { context, history } = this;
    const { lab } = context;
    const first = lab.shownSettings.angle;
    let last = first;
    this.log.begin(angles, history, {
      undo: () => lab.adjust({ angle: first }),
      redo: () => lab.adjust({ angle: last }),
    });
    for (const angle of angles) {
      const settings = { ...conditionsOf(context), angle };
      last = angle;
      history.withoutRecording(() => lab.adjust({ angle }));
      await this.skip(true);
      lab.play();
      while (!signal.aborted && !this.settledReadings().lift) {
        await new Promise((resolve) => setTimeout(resolve, INTERVAL));
        if (signal.aborted || JSON.stringify(conditionsOf(context)) === JSON.stringify(settings))
          continue;
        lab.notify(() => text().disturbed);
        this.dispose();
      }
      if (signal.aborted) return;
      this.log.add({ measured: this.settledReadings(), settings });
      context.refresh();
    }
    this.dispose();
  }

  private settledReadings(): Record<string, readonly [value: number, unit: string]> {
    return Object.fromEntries(
      Object.entries(this.context.sensors.measured()).flatMap(([id, [value = NaN, unit, wait]]) =>
        Number.isFinite(value) && !wait ? [[id, [value, unit]]] : [],
      ),
    );
  }

  private skip(on: boolean): Promise<void> {
    return this.context.lab.runExclusive(({ session }) => session.playback.skip?.(on));
  }
}
