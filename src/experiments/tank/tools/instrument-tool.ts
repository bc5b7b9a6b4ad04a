import type { Measurement, Tool, ToolContext } from '../../../core/tool.ts';
import type { Instruments, TankSensors } from '../measuring/sensors.ts';

/** A tool whose instrument is on the live stage while its panel is shown. */
export abstract class InstrumentTool implements Tool {
  abstract readonly label: () => string;
  abstract readonly icon: unknown;

  protected readonly instruments: Instruments;

  private stopWatching: (() => void) | undefined;

  constructor(protected readonly context: ToolContext<TankSensors>) {
    this.instruments = context.sensors.instruments;
  }

  abstract panel(wanted?: string): unknown;
  abstract measurements(): Measurement[];
  /** Returns a function that stops the watching. */
  protected abstract watch(measured: () => void): () => void;

  shown(on: boolean): void {
    this.stopWatching?.();
    this.stopWatching = on ? this.watch(() => this.context.refresh()) : undefined;
  }

  dispose(): void {
    this.shown(false);
  }
}
