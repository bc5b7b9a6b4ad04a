import { html } from 'lit';
import { formatNumber } from '../../../core/numbers.ts';
import { spectrumOf, type Spectrum } from '../../../physics/liquid/spectrum.ts';
import { ICONS } from '../../icons.ts';
import { paintSpectrum } from '../spectrum-paint.ts';
import { text } from '../strings.ts';
import type { Place, Taking, Tool } from '../tool.ts';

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

  constructor(private readonly place: Place) {}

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
    if (performance.now() - this.takenAt > INTERVAL) this.take();
    const { ring, resolution = 0 } = this.spectrum ?? {};
    this.canvas.ariaLabel = words.picture;
    return html`<div class="spectrum">
      ${this.canvas}
      <p class="hint">
        ${words.about}
        ${ring === undefined ? '' : words.ring(formatNumber(ring), formatNumber(resolution, 1))}
      </p>
    </div>`;
  }

  takings(): Taking[] {
    const ring = this.spectrum?.ring;
    return ring ? [{ measured: { wavelength: [(2 * Math.PI) / ring, 'mm'] } }] : [];
  }

  status(): string {
    return this.spectrum?.ring ? '' : text().spectrum.flat;
  }

  private take(): void {
    const { gauges } = this.place;
    const spectrum = spectrumOf(gauges.crest!());
    const wavy = (gauges.measured().waveHeight?.[0] ?? 0) > FAINTEST;
    this.spectrum = wavy ? spectrum : { ...spectrum, ring: undefined };
    this.takenAt = performance.now();
    paintSpectrum(this.canvas, this.spectrum);
  }
}
