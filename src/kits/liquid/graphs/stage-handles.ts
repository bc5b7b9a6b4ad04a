import { html, nothing, render } from 'lit';
import { shiningStyle, type Ink } from '../../../render/inks.ts';
import type { LiquidStage } from '../../../render/liquid/stage.ts';
import { ARROW_KEYS, positionOn } from '../../../render/pointer-input.ts';
import { inlineStyle } from '../../../ui/inline-style.ts';
import './stage-handles.css';

/** With Shift, an arrow key moves a handle this many times as far. */
const LONG_STRIDE = 10;
/** Beyond this share of the way to the edge, a handle's tag moves to its other side. */
const NEAR_EDGE = 0.75;

type Position = readonly [x: number, y: number];

export interface Handle {
  readonly position: Position;
  /** For a screen reader. */
  readonly label: () => string;
  /** A letter or a digit beside it, on this colour. */
  readonly tag?: { readonly letter: string; readonly ink: Ink };
}

interface Shown {
  readonly handles: readonly Handle[];
  /** The ends of a dashed line. */
  readonly line?: readonly Position[];
  /** How far an arrow key moves a handle. */
  readonly stride: number;
}

/** Rings on the stage that can be dragged while the liquid moves. Positions are in mm. */
export class StageHandles {
  readonly element = document.createElement('div');

  private shown: Shown | undefined;

  constructor(
    private readonly stage: LiquidStage,
    private readonly onMove: (x: number, y: number, index: number) => void,
  ) {
    this.element.className = 'probe';
    this.element.hidden = true;
    stage.addOverlay(this);
  }

  show(shown: Shown): void {
    this.shown = shown;
    this.element.hidden = false;
    this.redraw();
  }

  hide(): void {
    this.element.hidden = true;
  }

  redraw(): void {
    if (!this.shown || this.element.hidden) return;
    const { handles, line = [], stride } = this.shown;
    const path = line
      .map((end) => this.stage.projection.toStage(...end))
      .map(([across, up], i) => `${i === 0 ? 'M' : 'L'}${across} ${-up}`)
      .join('');
    render(
      html`<svg viewBox="-1 -1 2 2" preserveAspectRatio="none" aria-hidden="true">
          <path class="casing" d=${path} />
          <path d=${path} />
        </svg>
        ${handles.map((handle, index) => this.button(handle, index, stride))}`,
      this.element,
    );
  }

  private button({ position: [x, y], label, tag }: Handle, index: number, stride: number): unknown {
    const { projection } = this.stage;
    const [across, up] = projection.toStage(x, y);
    const nudge = (event: KeyboardEvent): void => {
      const arrow = ARROW_KEYS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const [middle, aim] = [projection.toLiquid(0, 0), projection.toLiquid(...arrow)];
      const [right, away] = [aim[0] - middle[0], aim[1] - middle[1]];
      const scale = (stride * (event.shiftKey ? LONG_STRIDE : 1)) / Math.hypot(right, away);
      this.onMove(x + scale * right, y + scale * away, index);
    };
    const drag = (event: PointerEvent & { target: HTMLElement }): void => {
      if (!event.target.hasPointerCapture(event.pointerId)) return;
      this.onMove(...projection.toLiquid(...positionOn(this.element, event)), index);
    };
    return html`<button
      class="${across > NEAR_EDGE ? 'far-right' : ''} ${up > NEAR_EDGE ? 'far-up' : ''}"
      aria-label=${label()}
      data-letter=${tag?.letter ?? nothing}
      .style=${inlineStyle({
        // A point that a narrower stage no longer shows keeps a handle at the edge.
        left: `${50 + 50 * Math.min(across, 1)}%`,
        top: `${50 - 50 * up}%`,
        '--ink': shiningStyle(tag?.ink ?? 'text'),
      })}
      @pointerdown=${this.grab}
      @pointermove=${drag}
      @touchmove=${this.preventFling}
      @keydown=${nudge}
    ></button>`;
  }

  private readonly grab = (event: PointerEvent & { target: HTMLElement }): void => {
    event.target.setPointerCapture(event.pointerId);
  };

  /** Chromium would treat a quick drag as a fling, and use the next tap only to stop it. */
  private readonly preventFling = {
    passive: false,
    handleEvent: (event: Event): void => event.preventDefault(),
  };
}
