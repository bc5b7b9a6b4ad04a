import { html, render } from 'lit';
import { formatNumber } from '../../../core/numbers.ts';
import type { Diameter } from '../../../physics/surface/section.ts';
import { inlineStyle } from '../../../ui/inline-style.ts';
import { ARROW_KEYS, positionOn } from '../../../render/pointer-input.ts';
import './probe-handle.css';
import { text } from './strings.ts';
import type { LiquidStage } from '../../../render/liquid/stage.ts';

/** The probe on the stage, with the diameter that the cross-section follows. Positions are in mm. */
export class ProbeHandle {
  readonly element = document.createElement('div');

  private shown: { diameter: Diameter; stride: number } | undefined;

  constructor(
    private readonly stage: LiquidStage,
    private readonly onMove: (x: number, y: number) => void,
  ) {
    this.element.className = 'probe';
    this.element.hidden = true;
  }

  /** An arrow key moves it by `stride` mm. */
  show(diameter: Diameter, stride: number): void {
    this.shown = { diameter, stride };
    this.element.hidden = false;
    this.redraw();
  }

  hide(): void {
    this.element.hidden = true;
  }

  redraw(): void {
    if (!this.shown || this.element.hidden) return;
    const { diameter, stride } = this.shown;
    const { x, y, endX, endY } = diameter;
    const { projection } = this.stage;
    const [across, up] = projection.toStage(x, y);
    const [endAcross, endUp] = projection.toStage(endX, endY);
    const nudge = (event: KeyboardEvent): void => {
      const arrow = ARROW_KEYS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const [right, away] = projection.toLiquid(...arrow);
      const scale = stride / Math.hypot(right, away);
      this.onMove(x + scale * right, y + scale * away);
    };
    render(
      html`<svg viewBox="-1 -1 2 2" aria-hidden="true">
          <path class="casing" d="M${endAcross} ${-endUp}L${-endAcross} ${endUp}" />
          <path d="M${endAcross} ${-endUp}L${-endAcross} ${endUp}" />
        </svg>
        <button
          aria-label=${text().probe(formatNumber(x), formatNumber(y))}
          .style=${inlineStyle({ left: `${50 + 50 * across}%`, top: `${50 - 50 * up}%` })}
          @pointerdown=${this.grab}
          @pointermove=${this.drag}
          @keydown=${nudge}
        ></button>`,
      this.element,
    );
  }

  private readonly grab = (event: PointerEvent & { target: HTMLElement }): void => {
    event.target.setPointerCapture(event.pointerId);
  };

  private readonly drag = (event: PointerEvent & { target: HTMLElement }): void => {
    if (!event.target.hasPointerCapture(event.pointerId)) return;
    this.onMove(...this.stage.projection.toLiquid(...positionOn(this.element, event)));
  };
}
