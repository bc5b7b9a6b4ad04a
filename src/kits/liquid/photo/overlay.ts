import { html, nothing, render, type TemplateResult } from 'lit';
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { LiquidStage, Overlay } from '../../../render/liquid/stage.ts';
import { ARROW_KEYS, positionOn } from '../../../render/pointer-input.ts';
import { icon } from '../../../ui/icons.ts';
import { photo } from './photo.ts';
import { fingerMove, transformOf, type Move, type Point } from './placement.ts';
import { text } from './strings.ts';

/** What one key press does: a distance in half-widths of the stage, a factor, degrees, and a share of the wipe. */
const KEY_STEPS = { move: 0.01, factor: 1.01, degrees: 1, wipe: 0.05 };
/** With Shift, an arrow key moves the photograph this many times as far. */
const LONG_STRIDE = 10;
const KEY_MOVES: Record<string, Move | undefined> = {
  '+': { factor: KEY_STEPS.factor },
  '=': { factor: KEY_STEPS.factor },
  '-': { factor: 1 / KEY_STEPS.factor },
  '[': { degrees: -KEY_STEPS.degrees },
  ']': { degrees: KEY_STEPS.degrees },
};
const WIPE_ICON = { path: 'M9.5 8l-4 4 4 4M14.5 8l4 4-4 4' };

/** Shows the photograph over a stage, with the layer that moves it or the handle that wipes it. */
export class PhotoOverlay implements Overlay {
  readonly element = document.createElement('div');

  private readonly picture = document.createElement('div');
  /** Where each pointer that holds the photograph last was. */
  private readonly pointers = new Map<number, Point>();

  /** It leaves the stage when `signal` aborts. */
  constructor(
    private readonly stage: LiquidStage,
    private readonly signal: AbortSignal,
  ) {
    const { element, picture } = this;
    element.className = 'photo-overlay';
    picture.className = 'photo-picture';
    // The picture lies under the keyboard's marker and under every overlay, so that those can still be used.
    stage.element.querySelector('.touch-marker')!.before(picture);
    stage.addOverlay(this);
    photo.addEventListener('change', () => this.redraw(), { signal });
    signal.addEventListener('abort', () => {
      element.remove();
      picture.remove();
    });
    this.redraw();
  }

  redraw(): void {
    if (this.signal.aborted) return;
    const { element, picture } = this;
    const { canvas, placement, wipe, mode } = photo.state;
    // A photograph from above cannot be lined up with the 3-D view.
    const shown = mode !== 'removed' && !this.stage.view.tilted;
    const adjusting = shown && mode === 'adjusting';
    if (!adjusting) this.pointers.clear();
    element.hidden = picture.hidden = !shown;
    picture.classList.toggle('adjusting', adjusting);
    for (const each of [element, picture]) each.style.setProperty('--wipe', `${100 * wipe}%`);
    if (canvas) canvas.style.transform = transformOf(placement);
    if (canvas && canvas.parentNode !== picture) picture.replaceChildren(canvas);
    render(shown ? (adjusting ? this.adjuster() : this.wiper()) : nothing, element);
  }

  private adjuster(): TemplateResult {
    return html`<div
        class="adjuster"
        role="application"
        tabindex="0"
        aria-label=${text().adjuster}
        @pointerdown=${this.hold}
        @pointermove=${this.drag}
        @lostpointercapture=${({ pointerId }: PointerEvent) => this.pointers.delete(pointerId)}
        @wheel=${this.scaleByWheel}
        @keydown=${this.moveByKey}
      ></div>
      <button class="action" @click=${this.finish}>${text().done}</button>`;
  }

  private wiper(): TemplateResult {
    return html`<span class="wipe-line"></span>
      <div
        class="wipe-handle"
        role="slider"
        tabindex="0"
        aria-label=${text().wipe}
        aria-valuenow=${Math.round(100 * photo.state.wipe)}
        @pointerdown=${this.capture}
        @pointermove=${this.wipeByPointer}
        @keydown=${this.wipeByKey}
      >
        ${icon(WIPE_ICON)}
      </div>`;
  }

  private readonly finish = (): void => {
    photo.set({ mode: 'comparing' });
    this.element.querySelector<HTMLElement>('.wipe-handle')!.focus();
  };

  /** The event goes no further, since a pinch that reached the stage would freeze it and zoom in. */
  private readonly capture = (event: PointerEvent): void => {
    event.stopPropagation();
    if (event.button === 0) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  private readonly hold = (event: PointerEvent): void => {
    this.capture(event);
    if (event.button === 0 && this.pointers.size < 2)
      this.pointers.set(event.pointerId, positionOn(this.element, event));
  };

  private readonly drag = (event: PointerEvent): void => {
    const from = this.pointers.get(event.pointerId);
    if (!from) return;
    const to = positionOn(this.element, event);
    const held = [...this.pointers.values()].find((point) => point !== from);
    this.pointers.set(event.pointerId, to);
    photo.move(fingerMove(from, to, held));
  };

  private readonly scaleByWheel = (event: WheelEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    const factor = Math.exp(-clamp(event.deltaY, -10, 10) / 200);
    photo.move({ from: positionOn(this.element, event), factor });
  };

  private readonly moveByKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' || event.key === 'Escape') return this.finish();
    const arrow = ARROW_KEYS[event.key];
    const stride = KEY_STEPS.move * (event.shiftKey ? LONG_STRIDE : 1);
    const move: Move | undefined = arrow
      ? { to: [stride * arrow[0], stride * arrow[1]] }
      : KEY_MOVES[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    photo.move(move);
  };

  private readonly wipeByPointer = (event: PointerEvent): void => {
    if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    photo.set({ wipe: clamp((positionOn(this.element, event)[0] + 1) / 2, 0, 1) });
  };

  private readonly wipeByKey = (event: KeyboardEvent): void => {
    const [across, up] = ARROW_KEYS[event.key] ?? [0, 0];
    const change = { Home: -1, End: 1 }[event.key] ?? KEY_STEPS.wipe * (across + up);
    if (change === 0 || event.metaKey || event.altKey) return;
    event.preventDefault();
    photo.set({ wipe: clamp(photo.state.wipe + change, 0, 1) });
  };
}
