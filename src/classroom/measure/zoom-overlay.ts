import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatNumber } from '../../core/numbers.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import { icon } from '../../ui/icons.ts';
import { inlineStyle } from '../../ui/inline-style.ts';
import { LightElement } from '../../ui/light-element.ts';
import { ARROW_KEYS, positionOn } from '../../render/pointer-input.ts';
import { text } from './strings.ts';
import { paintFrozen, type Jaws } from './frozen-paint.ts';
import './zoom-overlay.css';
import { Zoom, type StagePoint } from './zoom.ts';

/** The loupe's height ÷ the stage's, as in the stylesheet, and how much it magnifies. */
const LOUPE = { share: 0.34, power: 3 };
/** How far an arrow key moves a jaw, a jaw with Shift, and the picture, in half-heights of the stage. */
const KEY_STEPS = { fine: 0.004, coarse: 0.04, pan: 0.15 };
/** A jaw stays this near the middle of the stage, so that it can be reached. */
const REACH = 0.97;

const middleOf = (points: StagePoint[]): StagePoint => [
  (points[0][0] + points.at(-1)![0]) / 2,
  (points[0][1] + points.at(-1)![1]) / 2,
];
const gapOf = (points: StagePoint[], aspect: number): number =>
  Math.hypot(aspect * (points[0][0] - points.at(-1)![0]), points[0][1] - points.at(-1)![1]);

/** A frozen picture that lies over the stage, to be zoomed and measured. */
@customElement('minamo-zoom-overlay')
export class ZoomOverlay extends LightElement {
  @property({ attribute: false }) picture!: HTMLCanvasElement;
  /** The stage's width ÷ its height, when the picture was taken. */
  @property({ attribute: false }) aspect = 1;
  @property({ attribute: false }) jaws: Jaws | undefined;
  /** Called when the whole picture shows again, and no finger is on it. */
  onLeave?: () => void;
  onResize?: () => void;

  private zoom = new Zoom();
  /** Where each pointer last was, on the stage. */
  private readonly pointers = new Map<number, StagePoint>();
  /** The jaw that a pointer or the keyboard holds. */
  private held: { readonly end: number; readonly pointer?: number } | undefined;

  get inUse(): boolean {
    return this.zoom.factor > 1 || this.pointers.size > 0;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    // The listeners are on the stage, because the pinch that opened the overlay began on the elements under it.
    const stage = this.parentElement!;
    stage.addEventListener('pointerdown', this.onPointerDown, { signal, capture: true });
    stage.addEventListener('pointermove', this.onPointerMove, { signal, capture: true });
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, this.onPointerUp, { signal });
    this.addEventListener('wheel', this.onWheel, { signal, passive: false });
    // Without this, Chromium treats a quick drag as a fling, and uses the next tap only to stop it.
    this.addEventListener('touchmove', (event) => event.preventDefault(), {
      signal,
      passive: false,
    });
    const sizes = new ResizeObserver(() => {
      this.requestUpdate();
      this.onResize?.();
    });
    sizes.observe(this);
    // The elements under the overlay must not take the keyboard's focus.
    const covered = [...stage.querySelectorAll<HTMLElement>(':scope > :not(minamo-zoom-overlay)')];
    for (const element of covered) element.inert = true;
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      for (const element of covered) element.inert = false;
      this.pointers.clear();
      this.held = undefined;
      this.zoom = new Zoom();
    });
  }

  /** Zooms about the middle of the stage. */
  zoomBy(factor: number): void {
    this.moveView([0, 0], [0, 0], factor);
  }

  protected override render(): TemplateResult {
    const { zoom, jaws, held } = this;
    const words = text().zoomOverlay;
    const jaw = (end: StagePoint, i: number): TemplateResult => {
      const [across, up] = zoom.onStage(end);
      return html`<button
        class="jaw"
        data-end=${i}
        aria-label=${words.jaw(jaws!.nameOf(i))}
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
        @keydown=${this.onKeyDown}
      ></canvas>
      ${jaws?.ends.map(jaw)}
      ${jaws ? html`<button class="zoom-in" @click=${() => this.zoomBy(2)}>${text().frozen.zoom}</button>` : nothing}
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
    const { picture, aspect, zoom, jaws, held } = this;
    paintFrozen(this.querySelector('.frozen')!, picture, aspect, zoom, jaws);
    if (!jaws || !held) return;
    const view = { middle: jaws.ends[held.end], factor: (zoom.factor * LOUPE.power) / LOUPE.share };
    paintFrozen(this.querySelector('.loupe')!, picture, aspect, view, jaws);
  }

  private hold(held: ZoomOverlay['held']): void {
    this.held = held;
    this.requestUpdate();
  }

  private moveView(from: StagePoint, to: StagePoint, by: number): void {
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
    jaws.moved();
  }

  private readonly onPointerDown = (event: PointerEvent): void => {
    const target = event.target as HTMLElement;
    if (event.button !== 0 || target.closest('.zoomed, .zoom-in')) return;
    event.stopPropagation();
    target.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, positionOn(this, event));
    const { end } = target.dataset;
    const holds = end !== undefined && this.pointers.size === 1;
    this.hold(holds ? { end: Number(end), pointer: event.pointerId } : undefined);
    if (holds) this.jaws?.moved();
  };

  private readonly onPointerMove = (event: PointerEvent): void => {
    const { pointers, held } = this;
    const last = pointers.get(event.pointerId);
    if (!last && event.pointerType !== 'touch') return;
    const before = [...pointers.values()];
    const now = positionOn(this, event);
    pointers.set(event.pointerId, now);
    if (!last) return;
    // The jaw moves as far as the finger does, so that the finger need not hide the point being measured.
    if (held?.pointer !== undefined)
      return this.moveJaw(held.end, now[0] - last[0], now[1] - last[1]);
    const after = [...pointers.values()];
    const [gapBefore, gapAfter] = [before, after].map((each) => gapOf(each, this.aspect));
    this.moveView(middleOf(before), middleOf(after), gapBefore > 0 ? gapAfter / gapBefore : 1);
  };

  private readonly onPointerUp = ({ pointerId }: PointerEvent): void => {
    this.pointers.delete(pointerId);
    this.hold(undefined);
    this.zoomBy(1);
  };

  private readonly onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const at = positionOn(this, event);
    this.moveView(at, at, Math.exp(-clamp(event.deltaY, -25, 25) / 100));
  };

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    const [across, up] = ARROW_KEYS[event.key] ?? [0, 0];
    const by = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 }[event.key] ?? 1;
    if ((!across && !up && by === 1) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.moveView([(KEY_STEPS.pan * across) / this.aspect, KEY_STEPS.pan * up], [0, 0], by);
  };

  private nudge(event: KeyboardEvent, end: number): void {
    const arrow = ARROW_KEYS[event.key];
    if (!arrow || event.altKey || event.metaKey) return this.onKeyDown(event);
    event.preventDefault();
    const step = event.shiftKey ? KEY_STEPS.coarse : KEY_STEPS.fine;
    this.hold({ end });
    this.moveJaw(end, (step * arrow[0]) / this.aspect, step * arrow[1]);
  }
}
