import { html } from 'lit';
import { formatNumber } from '../../core/numbers.ts';
import type { Sensors } from '../../core/sensors.ts';
import type { Measurement, Tool, ToolContext } from '../../core/tool.ts';
import { spectrumOf, type Spectrum } from '../../physics/liquid/spectrum.ts';
import type { Field } from '../../physics/numerics/field.ts';
import { icon } from '../../ui/icons.ts';
import { conditionsOf, measuredWith, stageWait } from './conditions.ts';
import { paintSpectrum } from './spectrum-paint.ts';
import { text } from './strings.ts';

/** The sensors of a liquid. Their readings include its `waveHeight` or its `presentHeight`. */
export interface SurfaceSensors extends Sensors {
  /** The surface's heights in mm, at the moment when the waves are tallest. */
  crest(): Field;
  /**
   * 1/mm: that of the strongest waves, from their own amplitudes. A dish only a few waves wide gives it, since
   * its edge blurs the ring too much to be measured.
   */
  wavenumber?(): number;
}

/** ms between transforms, while it plays. */
const INTERVAL = 500;
/** mm, rms: anything lower is the steps' own noise. */
const MIN_WAVE_HEIGHT = 1e-4;

/** A liquid's two-dimensional spectrum, and the wavelength of its ring. */
export class SpectrumTool implements Tool {
  readonly label = (): string => text().spectrum.name;
  readonly icon = icon({ path: 'M12 3.5a8.5 8.5 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12v.01' });
  readonly tall = true;

  private readonly canvas = Object.assign(document.createElement('canvas'), { role: 'img' });
  private spectrum: Spectrum | undefined;
  /** ms: when the spectrum was last computed. */
  private computedAt = -Infinity;
  /** The settings and any `NotReady` at that time, as JSON. */
  private computedFor = '';

  constructor(private readonly context: ToolContext<SurfaceSensors>) {}

  shown(): void {
    this.computedAt = -Infinity;
  }

  onLabChange(): void {
    if (!this.context.lab.playing) this.computedAt = -Infinity;
  }

  panel(): unknown {
    const words = text().spectrum;
    const { ring, resolution } = this.present();
    this.canvas.ariaLabel = words.picture;
    return html`<div class="spectrum">
      ${this.canvas}
      <p class="hint">
        ${words.about}
        ${ring === undefined || stageWait(this.context)?.state === 'stale' ? '' : words.ring(formatNumber(ring), formatNumber(resolution, 1))}
      </p>
    </div>`;
  }

  measurements(): Measurement[] {
    const { context } = this;
    const { ring } = this.present();
    if (!ring) return [];
    return [
      {
        measured: { wavelength: [(2 * Math.PI) / ring, 'mm'] },
        details: { ...context.sensors.details?.(), ...measuredWith(this.label) },
        wait: stageWait(context),
      },
    ];
  }

  status(): string {
    return this.present().ring ? '' : text().spectrum.flat;
  }

  private present(): Spectrum {
    const state = JSON.stringify([conditionsOf(this.context), stageWait(this.context)]);
    if (state !== this.computedFor || performance.now() - this.computedAt > INTERVAL)
      this.compute();
    this.computedFor = state;
    return this.spectrum!;
  }

  private compute(): void {
    const { sensors } = this.context;
    const spectrum = spectrumOf(sensors.crest());
    const { waveHeight, presentHeight } = sensors.measured();
    const wavy = ((waveHeight ?? presentHeight)?.[0] ?? 0) > MIN_WAVE_HEIGHT;
    this.spectrum = {
      ...spectrum,
      ring: wavy ? (sensors.wavenumber?.() ?? spectrum.ring) : undefined,
    };
    this.computedAt = performance.now();
    paintSpectrum(this.canvas, this.spectrum);
  }
}
