import { html, nothing, render, svg, type TemplateResult } from 'lit';
import { formatNumber } from '../../../core/numbers.ts';
import { isSource, type Point, type TankObject } from '../../../physics/tank/objects.ts';
import type { Overlay } from '../../../render/liquid/stage.ts';
import { inlineStyle } from '../../../ui/inline-style.ts';
import type { TankSimulation } from '../types.ts';
import { keptOnStage } from './edits.ts';
import { anchorOf, centreOf, directionOf, linesOf } from './geometry.ts';
import { handlesOf, type Handle } from './handles.ts';
import { afterKey } from './keys.ts';
import type { ObjectList } from './object-list.ts';
import { itemOf } from './palette.ts';
import { text } from './strings.ts';

/** CSS pixels across a fingertip. */
const FINGER = 44;
/** SVG paths in pixels from a handle's centre, with +x pointing away from the object. */
const GLYPHS = {
  turn: 'M4.7 -3A5.5 5.5 0 1 0 5.2 2M5.2 -7v4.3H1',
  resize: 'M-7 0H7M-4 -3l-3 3 3 3M4 -3l3 3-3 3',
  corner: '',
};

function pathOf(lines: readonly (readonly Point[])[]): string {
  return lines.map((line) => `M${line.map(([x, y]) => `${x} ${-y}`).join('L')}`).join('');
}

/**
 * Shows the selected object with its handles, and gives each object a button for the keyboard and for screen
 * readers. No part of it takes a touch, so the measuring tools' handles come first, and then the stage.
 */
export class EditorOverlay implements Overlay {
  readonly element = document.createElement('div');
  /** The freehand barrier that is being drawn. */
  stroke: readonly Point[] = [];

  /** It is inside the stage, and so under every overlay. */
  private readonly drawing = document.createElement('div');
  /** CSS pixels down the stage. */
  private size = 0;
  private isDue = false;

  constructor(
    private readonly simulation: TankSimulation,
    private readonly list: ObjectList,
    signal: AbortSignal,
  ) {
    const { stage } = simulation.display;
    this.element.className = 'tank-objects';
    this.drawing.className = 'tank-selection';
    stage.element.append(this.drawing);
    stage.addOverlay(this);
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect.height;
      this.redraw();
    });
    resizes.observe(stage.element);
    signal.addEventListener('abort', () => resizes.disconnect());
  }

  /** mm across a fingertip. */
  get finger(): number {
    return (FINGER * 2 * this.halfSpan) / this.size;
  }

  private get halfSpan(): number {
    return this.simulation.display.stage.projection.halfSpan;
  }

  /** If so, a dashed line marks the square's right edge, which objects cannot be moved past. */
  private get isWide(): boolean {
    return this.simulation.display.stage.aspect > 1;
  }

  /** One event may move an object several times, and it is drawn once. */
  redraw(): void {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => this.draw());
  }

  /** Gives the keyboard to the selected object. */
  focus(): void {
    this.draw();
    this.element.querySelector<HTMLElement>('[aria-pressed=true]')?.focus({ preventScroll: true });
  }

  private draw(): void {
    this.isDue = false;
    const isShown = this.list.isEditable && this.size > 0 && this.simulation.settings;
    render(isShown ? this.picture() : nothing, this.drawing);
    render(isShown ? this.buttons() : nothing, this.element);
  }

  private picture(): TemplateResult | typeof nothing {
    const { halfSpan, finger, stroke, list } = this;
    const { selection, bounds } = list;
    const strays = this.simulation.model.misplaced
      .filter(({ cause, index }) => cause === 'outside' && index < list.objects.length)
      .map(({ index }) => anchorOf(keptOnStage(list.objects[index], bounds.width)));
    if (!selection && stroke.length === 0 && strays.length === 0) return nothing;
    const handles = selection ? handlesOf(selection.object, bounds.width, finger) : [];
    const lines = pathOf(stroke.length > 0 ? [stroke] : selection ? linesOf(selection.object) : []);
    const rings = selection && isSource(selection.object) ? [centreOf(selection.object)] : [];
    const outline = svg`<path d=${lines} />${[...rings, ...strays].map(
      ([x, y]) => svg`<circle cx=${x} cy=${-y} r=${0.3 * finger} />`,
    )}`;
    return html`<svg
      viewBox="${-halfSpan} ${-halfSpan} ${2 * halfSpan} ${2 * halfSpan}"
      preserveAspectRatio="xMinYMid"
      aria-hidden="true"
    >
      ${this.isWide ? svg`<path class="stem" d="M${halfSpan} ${-halfSpan}V${halfSpan}" />` : nothing}
      <g class="casing">${outline}</g>
      <g>${outline}</g>
      <path class="stem" d=${pathOf(handles.map(({ stem, at }) => [stem, at]))} />
      ${handles.map((handle) => this.handle(handle))}
    </svg>`;
  }

  private handle({ role, at, stem }: Handle): TemplateResult {
    const turn = role === 'resize' ? -directionOf(stem, at) : 0;
    const transform = `translate(${at[0]} ${-at[1]}) scale(${this.finger / FINGER}) rotate(${turn})`;
    return svg`<g class="handle ${role}" transform=${transform}>
      <circle r=${role === 'corner' ? 8 : 13} /><path d=${GLYPHS[role]} />
    </g>`;
  }

  private buttons(): TemplateResult {
    const { objects, selection, bounds } = this.list;
    const buttons = objects.map((each, index) => {
      const object = keptOnStage(each, bounds.width);
      const [x, y] = centreOf(object).map((mm) => formatNumber(Math.round(mm) + 0));
      const [across, up] = this.simulation.display.stage.projection.toStage(...anchorOf(object));
      const [left, top] = [`${50 + 50 * across}%`, `${50 - 50 * up}%`];
      const select = (): void => this.list.select(index);
      return html`<button
        aria-label=${text().objectAt(text().names[itemOf(object)], String(index + 1), x, y)}
        aria-pressed=${index === selection?.index}
        aria-describedby="tank-keys"
        .style=${inlineStyle({ left, top })}
        @click=${select}
        @keydown=${(event: KeyboardEvent) => this.press(event, index, object)}
      ></button>`;
    });
    // At any other edge the water ends too, which needs no explanation.
    const explains = selection && this.list.isStopped && this.isWide;
    return html`${buttons}
      <p id="tank-keys">${text().keys}</p>
      <p class="stopped" role="status">${explains ? text().squareOnly : nothing}</p>`;
  }

  private press(event: KeyboardEvent, index: number, object: TankObject): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { list } = this;
    const changed = afterKey(object, event);
    // A lesson leaves out the Undo button, and nothing may be deleted that cannot be brought back.
    const deletes =
      ['Delete', 'Backspace'].includes(event.key) && document.querySelector('minamo-undo');
    if (changed) {
      list.select(index);
      list.replace(index, changed);
    } else if (deletes) {
      list.remove(index);
      this.simulation.display.stage.element.focus();
    } else if (event.key === 'Escape') list.select(undefined);
    else return;
    event.preventDefault();
  }
}
