import { html } from 'lit';
import { formatNumber } from '../../../core/numbers.ts';
import { spectrumOf, type Spectrum } from '../../../physics/liquid/spectrum.ts';
import { ICONS } from '../../icons.ts';
import { conditionsOf, measuredWith } from '../conditions.ts';
import { stageWait } from '../readiness.ts';
import { paintSpectrum } from '../spectrum-paint.ts';
import { text } from '../strings.ts';
import type { ToolContext, Measurement, Tool } from '../tool.ts';

/** ms between transforms, while it plays. */
const INTERVAL = 500;
/** mm, rms: anything lower is the steps' own noise. */
const FAINTEST = 1e-4;

/** A liquid's two-dimensional spectrum, and the wavelength of its ring. */
export class SpectrumTool implements Tool {
  readonly icon = ICONS.spectrum;
  readonly tall = true;

  private readonly canvas = Object.assign(document.createElement('canvas'), { role: 'img' });
  private spectrum: Spectrum | undefined;
  /** ms */
  private takenAt = -Infinity;
  /** The settings, and any wait, as they were then. */
  private takenUnder = '';

  constructor(private readonly place: ToolContext) {}

  get offered(): boolean {
    return this.place.gauges.crest !== undefined;
  }

  shown(): void {
    this.takenAt = -Infinity;
  }

  follow(): void {
    if (!this.place.room.playing) this.takenAt = -Infinity;
  }

  panel(): unknown {
    const words = text().spectrum;
    const { ring, resolution } = this.present();
    this.canvas.ariaLabel = words.picture;
    return html`<div class="spectrum">
      ${this.canvas}
      <p class="hint">
        ${words.about}
        ${ring === undefined || stageWait(this.place)?.state === 'stale' ? '' : words.ring(formatNumber(ring), formatNumber(resolution, 1))}
      </p>
    </div>`;
  }

  takings(): Measurement[] {
    const { place } = this;
    const { ring } = this.present();
    if (!ring) return [];
    return [
      {
        measured: { wavelength: [(2 * Math.PI) / ring, 'mm'] },
        details: { ...place.gauges.details?.(), ...measuredWith('spectrum') },
        wait: stageWait(place),
      },
    ];
  }

  status(): string {
    return this.present().ring ? '' : text().spectrum.flat;
  }

  private present(): Spectrum {
    const under = JSON.stringify([conditionsOf(this.place), stageWait(this.place)]);
    if (under !== this.takenUnder || performance.now() - this.takenAt > INTERVAL) this.take();
    this.takenUnder = under;
    return this.spectrum!;
  }

  private take(): void {
    const { gauges } = this.place;
    const spectrum = spectrumOf(gauges.crest!());
    const { waveHeight, presentHeight } = gauges.measured();
    const wavy = ((waveHeight ?? presentHeight)?.[0] ?? 0) > FAINTEST;
    this.spectrum = wavy ? spectrum : { ...spectrum, ring: undefined };
    this.takenAt = performance.now();
    paintSpectrum(this.canvas, this.spectrum);
  }
}
