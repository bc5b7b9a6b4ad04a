import { nothing } from 'lit';
import type { SessionHost, Slots } from '../../core/experiment.ts';
import type { Field } from '../../physics/numerics/field.ts';
import { unsettled, type Measured } from '../../core/sensors.ts';
import { formatNumber } from '../../core/numbers.ts';
import { Recording } from '../../kits/apparatus/recording.ts';
import type { Values } from '../../core/settings.ts';
import { clamp, toDigits } from '../../physics/numerics/scalar.ts';
import { Sea } from '../../physics/sea/sea.ts';
import { BREAKING_SHARPNESS, Trochoid } from '../../physics/sea/trochoid.ts';
import { WaveGauges } from '../../physics/sea/wave-gauges.ts';
import type { Apparatus, Changed, Status } from '../../kits/apparatus/apparatus.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import type { Camera } from '../../render/canvas2d/camera.ts';
import type { Sketch } from '../../render/canvas2d/sketch.ts';
import { text as shared } from '../../kits/apparatus/strings.ts';
import { toolButton } from '../../kits/apparatus/tools.ts';
import { formatCompact, plotLegend, formatPrecise } from '../../ui/graph-card.ts';
import { depthGraph, ENOUGH_WAVES, floatGraph, heightsGraph, speedGraph } from './graphs.ts';
import { heightMap, heightMapFiles } from './height-map.ts';
import { drawProfile } from './profile.ts';
import { Seascape } from './seascape.ts';
import { specs, type TrochoidSettings } from './settings.ts';
import { text } from './strings.ts';

/** s. The shortest chief wave gets 96 steps to a period. */
const TIME_STEP = 1 / 120;
/** Periods on the float's graph, for one wave and for a sea. */
const HISTORY = { wave: 3, sea: 12 };
/** The view widens by this factor at a time, so that a longer wave looks longer. */
const ZOOM_STEP = 1.5;
/** Periods between readings of the gauges. */
const GAUGE_INTERVAL = 1 / 100;
/** A sea of more sharpness than this has a significant height of over a twelfth of its wavelength. */
const STEEPEST_SEA = 0.38;
/** From this many waves on, the significant height is within about 5 % of its final value. */
const SETTLED_WAVES = 100;

export class TrochoidApparatus implements Apparatus<TrochoidSettings> {
  readonly timeStep = TIME_STEP;
  readonly recording = new Recording({
    float: () => this.floatHeight,
    sine: () => this.wave.amplitude * Math.cos(this.floatFromCrest / this.wave.radius),
  });

  readonly files = heightMapFiles(() => this.field());

  private settings!: TrochoidSettings;
  private seed = 0;
  private wave!: Trochoid;
  private sea!: Sea;
  private gauges!: WaveGauges;
  private readonly seascape = new Seascape();
  /** Time, in periods. */
  private cycles = 0;
  private gaugedAt = 0;
  /** In wavelengths: how far the view has travelled with the wave, and the float from its middle. */
  private travelled = 0;
  private floatAt = 0;

  constructor(private readonly host: SessionHost) {}

  /** The sea is drawn in perspective, so it has no scale bar. */
  get unit(): string | undefined {
    return this.settings.sea ? undefined : 'm';
  }

  start(settings: TrochoidSettings, seed: number): void {
    this.seed = seed;
    this.cycles = this.gaugedAt = this.travelled = 0;
    this.floatAt = 0.35;
    this.settings = settings;
    this.build();
  }

  apply(settings: TrochoidSettings, changed: Changed<TrochoidSettings>): void {
    this.settings = settings;
    if (changed('wavelength', 'sharpness', 'waves', 'spread', 'sea')) this.build();
  }

  step(): void {
    const { sea, follow } = this.settings;
    const part = TIME_STEP / this.wave.period;
    this.cycles += part;
    if (follow) this.travelled += part;
    if (!sea || this.cycles - this.gaugedAt < GAUGE_INTERVAL) return;
    this.gauges.read(this.cycles);
    this.gaugedAt = this.cycles;
  }

  aim(camera: Camera): void {
    camera.aim(0, -0.07 * this.span, this.span);
  }

  draw(sketch: Sketch, lead: number): void {
    const { wave, settings } = this;
    const ahead = lead / wave.period;
    if (settings.sea) return this.seascape.draw(sketch, this.sea, settings, this.cycles + ahead);
    const travelled = this.travelled + (settings.follow ? ahead : 0);
    drawProfile(sketch, {
      wave,
      settings,
      crest: wave.wavelength * ((this.cycles + ahead - travelled) % 1),
      water: -wave.wavelength * (travelled + 0.25),
      floatX: wave.wavelength * this.floatOnStage(travelled),
    });
  }

  /** A drag moves the float, stretches the wave, or walks round the sea. */
  grab(x: number, y: number, touchRadius: number): Gesture {
    const { host, span, wave } = this;
    const { sea, turn, wavelength, sharpness } = this.settings;
    if (sea) {
      const turnAt = (toX: number): number =>
        Math.round(turn + 720 + (90 * (toX - x)) / span) % 360;
      return { move: (toX) => host.adjust({ turn: turnAt(toX) }, 'dragged') };
    }
    const floatX = wavelength * this.floatOnStage(this.travelled);
    if (Math.hypot(x - floatX, y - this.floatHeight - touchRadius / 3) < 1.5 * touchRadius) {
      return {
        move: (toX) =>
          (this.floatAt = clamp(toX, -0.48 * span, 0.48 * span) / wave.wavelength + this.travelled),
      };
    }
    const { min, max } = specs.wavelength;
    // Whichever way the finger first goes decides what it changes.
    let sideways: boolean | undefined;
    const move = (toX: number, toY: number): void => {
      const [across, up] = [(toX - x) / span, (toY - y) / span];
      if (Math.hypot(toX - x, toY - y) > touchRadius / 2)
        sideways ??= Math.abs(across) > Math.abs(up);
      const stretched = clamp(toDigits(wavelength * 2 ** (1.5 * across), 3), min, max);
      if (sideways) host.adjust({ wavelength: stretched }, 'dragged');
      if (sideways === false)
        host.adjust({ sharpness: clamp(Number((sharpness + 3 * up).toFixed(2)), 0, 1) }, 'dragged');
    };
    return { move };
  }

  status(): Status {
    const { sharpness, sea } = this.settings;
    const cautions = [];
    if (!sea && sharpness > BREAKING_SHARPNESS) cautions.push(text().wouldBreak);
    if (sea && sharpness > STEEPEST_SEA) cautions.push(text().seaWouldBreak);
    return {
      summary: this.summary(),
      subject: (sea ? text().seaSubject : text().waveSubject)(formatNumber(sharpness)),
      hint: sea ? text().seaHint : text().waveHint,
      readout: this.readout(),
      cautions,
      marks: {
        sharpness: [{ value: sea ? STEEPEST_SEA : BREAKING_SHARPNESS, label: text().breaksMark }],
      },
    };
  }

  readings(): Values {
    const { speed, height, period } = this.wave;
    const third = this.gauges.highestThird();
    return {
      speed,
      height,
      period,
      floatHeight: this.floatHeight,
      ...(third && { significantHeight: third.mean, deviation: this.gauges.deviation }),
    };
  }

  /** The height map is centred on the buoy, or on the middle of the view of one wave. */
  field(): Field {
    const { sea, wave, cycles } = this;
    const crest = wave.wavelength * (cycles - this.travelled);
    return heightMap(wave.wavelength, (x, y) =>
      this.settings.sea ? sea.heightAt(x, y, cycles) : wave.heightAt(x - crest) - wave.stillLevel,
    );
  }

  measured(): Measured {
    const { gauges } = this;
    if (!this.settings.sea) return { floatHeight: [this.floatHeight, 'm'] };
    if (this.settings.sharpness === 0) return { significantHeight: [0, 'm'] };
    const wait =
      gauges.heights.length < SETTLED_WAVES ? unsettled(shared().waits.waves) : undefined;
    return { significantHeight: [gauges.highestThird()?.mean, 'm', wait] };
  }

  /** The overlays do not affect the motion, so they are left out of the conditions. */
  conditions(): Values {
    return { sea: this.settings.sea, circle: '', orbits: '', sine: '', limit: '' };
  }

  graphs(): unknown {
    const { wave, recording, settings, host } = this;
    if (settings.sea) return [heightsGraph(this.gauges), floatGraph(recording, wave, undefined)];
    wave.angleAt(this.floatFromCrest);
    return [
      floatGraph(recording, wave, wave.rounds),
      depthGraph(wave),
      speedGraph(wave, (wavelength) => host.adjust({ wavelength })),
    ];
  }

  slots(): Slots {
    const { sea, sine } = this.settings;
    return {
      legend:
        sine && !sea ? plotLegend([{ label: text().sine, ink: 'text', style: 'dashed' }]) : nothing,
      toolbar: toolButton(text().sea, () => this.host.adjust({ sea: !sea }), sea),
    };
  }

  /** m across the view. */
  private get span(): number {
    return 1.05 * ZOOM_STEP ** Math.ceil(Math.log(this.wave.wavelength) / Math.log(ZOOM_STEP));
  }

  /** The float's distance from a crest, in m. The float is moored, so its x is fixed. */
  private get floatFromCrest(): number {
    return this.wave.wavelength * ((this.floatAt - this.cycles) % 1);
  }

  private get floatHeight(): number {
    return this.settings.sea
      ? this.sea.heightAt(0, 0, this.cycles)
      : this.wave.heightAt(this.floatFromCrest);
  }

  /**
   * The float's x in the view, in wavelengths. Once it has left the view, it is drawn a whole
   * number of waves away.
   */
  private floatOnStage(travelled: number): number {
    const at = this.floatAt - travelled;
    const half = (0.51 * this.span) / this.wave.wavelength;
    const lap = this.settings.follow ? 2 : 1;
    return Math.abs(at) < half ? at : at - lap * Math.round(at / lap);
  }

  private build(): void {
    const { settings } = this;
    this.wave = new Trochoid(settings.wavelength, settings.sharpness);
    this.sea = new Sea({ ...settings, waves: Math.round(settings.waves) }, this.seed);
    this.gauges = new WaveGauges(this.sea, settings.wavelength);
    this.recording.restart(HISTORY[settings.sea ? 'sea' : 'wave'] * this.wave.period);
  }

  private summary(): string {
    const { wavelength, sharpness, sea, waves } = this.settings;
    const { speed, height } = this.wave;
    if (sharpness === 0) return text().flat;
    return sea
      ? text().seaSummary(
          formatNumber(Math.round(waves)),
          formatNumber(this.sea.tallest.wavelength),
        )
      : text().waveSummary(formatNumber(wavelength), formatNumber(height), formatNumber(speed));
  }

  private readout(): string {
    const { sharpness, sea, sine } = this.settings;
    if (!sea)
      return sine ? '' : text().floatReadout(formatCompact(Number(this.floatHeight.toFixed(3))));
    if (sharpness === 0) return '';
    const third = this.gauges.heights.length >= ENOUGH_WAVES && this.gauges.highestThird();
    return third ? text().seaReadout(formatPrecise(third.mean, 3)) : text().counting;
  }
}
