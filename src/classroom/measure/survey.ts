import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatNumber } from '../../core/numbers.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import { icon } from '../../ui/icons.ts';
import { inlineStyle } from '../../ui/inline-style.ts';
import { LightElement } from '../../ui/light-element.ts';
import { ARROW_KEYS, placeOn } from '../../render/touches.ts';
import { text } from './strings.ts';
import { paintSurvey, type Jaws } from './survey-paint.ts';
import './survey.css';
import { Zoom, type Spot } from './zoom.ts';

/** The loupe's width ÷ the stage's, as in the stylesheet, and how much it magnifies. */
const LOUPE = { share: 0.34, power: 3 };
/** Of the stage, for an arrow key: a jaw's nudge, the same with Shift, and a pan. */
const STRIDES = { fine: 0.004, coarse: 0.04, pan: 0.15 };
/** A jaw stays this near the middle of the stage, so that it can be reached. */
const REACH = 0.97;

const middleOf = (spots: Spot[]): Spot => [
  (spots[0][0] + spots.at(-1)![0]) / 2,
  (spots[0][1] + spots.at(-1)![1]) / 2,
];
const gapOf = (spots: Spot[]): number =>
  Math.hypot(spots[0][0] - spots.at(-1)![0], spots[0][1] - spots.at(-1)![1]);

/** A frozen picture that lies over the stage, to be zoomed and measured. */
@customElement('minamo-survey')
export class ZoomOverlay extends LightElement {
  @property({ attribute: false }) picture!: HTMLCanvasElement;
  @property({ attribute: false }) jaws: Jaws | undefined;
  /** A jaw has been taken hold of, or moved. */
  onMove?: () => void;
  /** It is back at its full view, with no finger on it. */
  onLeave?: () => void;

  private zoom = new Zoom();
  /** Where each pointer last was, on the stage. */
  private readonly pointers = new Map<number, Spot>();
  /** The jaw that a pointer or the keyboard holds. */
  private held: { readonly end: number; readonly pointer?: number } | undefined;

  get inUse(): boolean {
    return this.zoom.factor > 1 || this.pointers.size > 0;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    // On the stage itself, since the fingers of the pinch that raised it landed on what lies under it.
    const stage = this.parentElement!;
    stage.addEventListener('pointerdown', this.land, { signal, capture: true });
    stage.addEventListener('pointermove', this.slide, { signal, capture: true });
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, this.lift, { signal });
    this.addEventListener('wheel', this.wheel, { signal, passive: false });
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    this.addEventListener('touchmove', (event) => event.preventDefault(), {
      signal,
      passive: false,
    });
    const sizes = new ResizeObserver(() => this.requestUpdate());
    sizes.observe(this);
    // What it covers must not take the keyboard either.
    const covered = [...stage.querySelectorAll<HTMLElement>(':scope > :not(minamo-survey)')];
    for (const element of covered) element.inert = true;
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      for (const element of covered) element.inert = false;
      this.pointers.clear();
      this.held = undefined;
      this.zoom = new Zoom();
    });
  }

  /** About the middle of the stage. */
  zoomBy(factor: number): void {
    this.look([0, 0], [0, 0], factor);
  }

  protected override render(): TemplateResult {
    const { zoom, jaws, held } = this;
    const words = text().survey;
    const jaw = (end: Spot, i: number): TemplateResult => {
      const [across, up] = zoom.onStage(end);
      return html`<button
        class="jaw"
        data-end=${i}
        aria-label=${words.jaw(String(i + 1))}
        .style=${inlineStyle({ left: `${50 + 50 * across}%`, top: `${50 - 50 * up}%` })}
        @keydown=${(event: KeyboardEvent) => this.nudge(event, i)}
        @blur=${() => held?.pointer === undefined && this.hold(undefined)}
      ></button>`;
    };
    const [across, up] = jaws && held ? zoom.onStage(jaws.ends[held.end]) : [0, 0];
    return html`
      <canvas
        class="frozen"
        role="application"
        tabindex="0"
        aria-label=${words.picture}
        @keydown=${this.press}
      ></canvas>
      ${jaws?.ends.map(jaw)}
      ${jaws && held ? html`<canvas class="loupe ${across < 0 && up > 0 ? 'right' : ''}"></canvas>` : nothing}
      ${
        zoom.factor > 1
          ? html`<button class="zoomed" aria-label=${words.whole} @click=${() => this.zoomBy(0)}>
              × ${formatNumber(zoom.factor, 2)}${icon('close')}
            </button>`
          : nothing
      }
    `;
  }

  protected override updated(): void {
    const { picture, zoom, jaws, held } = this;
    paintSurvey(this.querySelector('.frozen')!, picture, zoom, jaws);
    if (!jaws || !held) return;
    const view = { middle: jaws.ends[held.end], factor: (zoom.factor * LOUPE.power) / LOUPE.share };
    paintSurvey(this.querySelector('.loupe')!, picture, view, jaws);
  }

  private hold(held: ZoomOverlay['held']): void {
    this.held = held;
    this.requestUpdate();
  }

  private look(from: Spot, to: Spot, by: number): void {
    this.zoom.move(from, to, by);
    this.requestUpdate();
    if (!this.inUse && !this.jaws) this.onLeave?.();
  }

  private moveJaw(end: number, across: number, up: number): void {
    const { zoom, jaws } = this;
    if (!jaws) return;
    const from = zoom.onStage(jaws.ends[end]);
    jaws.ends[end] = zoom.inPicture([
      clamp(from[0] + across, -REACH, REACH),
      clamp(from[1] + up, -REACH, REACH),
    ]);
    this.requestUpdate();
    this.onMove?.();
  }

  private readonly land = (event: PointerEvent): void => {
    const target = event.target as HTMLElement;
    if (event.button !== 0 || target.closest('.zoomed')) return;
    event.stopPropagation();
    target.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, placeOn(this, event));
    const { end } = target.dataset;
    const holds = end !== undefined && this.pointers.size === 1;
    this.hold(holds ? { end: Number(end), pointer: event.pointerId } : undefined);
    if (holds) this.onMove?.();
  };

  private readonly slide = (event: PointerEvent): void => {
    const { pointers, held } = this;
    const last = pointers.get(event.pointerId);
    if (!last && event.pointerType !== 'touch') return;
    const before = [...pointers.values()];
    const now = placeOn(this, event);
    pointers.set(event.pointerId, now);
    if (!last) return;
    // By the finger's movement and not to its place, so that the thumb need not cover the spot.
    if (held?.pointer !== undefined)
      return this.moveJaw(held.end, now[0] - last[0], now[1] - last[1]);
    const after = [...pointers.values()];
    this.look(
      middleOf(before),
      middleOf(after),
      gapOf(before) > 0 ? gapOf(after) / gapOf(before) : 1,
    );
  };

  private readonly lift = ({ pointerId }: PointerEvent): void => {
    this.pointers.delete(pointerId);
    this.hold(undefined);
    this.zoomBy(1);
  };

  private readonly wheel = (event: WheelEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const at = placeOn(this, event);
    this.look(at, at, Math.exp(-clamp(event.deltaY, -25, 25) / 100));
  };

  private readonly press = (event: KeyboardEvent): void => {
    const [across, up] = ARROW_KEYS[event.key] ?? [0, 0];
    const by = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 }[event.key] ?? 1;
    if ((!across && !up && by === 1) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.look([STRIDES.pan * across, STRIDES.pan * up], [0, 0], by);
  };

  private nudge(event: KeyboardEvent, end: number): void {
    const arrow = ARROW_KEYS[event.key];
    if (!arrow || event.altKey || event.metaKey) return this.press(event);
    event.preventDefault();
    const stride = event.shiftKey ? STRIDES.coarse : STRIDES.fine;
    this.hold({ end });
    this.moveJaw(end, stride * arrow[0], stride * arrow[1]);
  }
}
