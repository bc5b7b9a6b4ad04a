import { html, type TemplateResult } from 'lit';
import type { SessionHost } from '../../core/experiment.ts';
import type { Values } from '../../core/settings.ts';
import type { TunnelModel } from '../../physics/flow/model.ts';
import {
  isDrawnShape,
  codeOf,
  repairOutline,
  MAX_CORNERS,
  simplified,
} from '../../physics/flow/outline.ts';
import {
  distance,
  toTunnelFrame,
  toShapeFrame,
  type Outline,
  type Point,
} from '../../physics/flow/shapes.ts';
import { clamp, DEGREE } from '../../physics/numerics/scalar.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';
import { captionedButton } from '../../ui/button.ts';
import { UndoHistory } from '../../kits/undo/history.ts';
import { handlesOf, HeldHandle, nearestEdge, spacedOut } from './handles.ts';
import { edits } from './history.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';
import { drawingOf, keepDrawing, reshapeDrawing } from './wings/drawings.ts';

export type Mode = 'move' | 'draw' | 'corners';

/** In the shape's own frame: the knob that turns it. */
export const KNOB: Point = [-0.86, 0];
/** Chords. A corner that bends the outline by less than this is dropped, from a stroke and from a shape to be edited. */
const SMOOTHING = { stroke: 0.0012, corners: 0.0025 };
/** Chords: the least that may be drawn. That is about 40 pixels on a phone. */
const SHORTEST = 0.18;
/** A stroke with more points than this is thinned, so that a long scribble stays quick to repair. */
const LONGEST_STROKE = 1500;
/** More points than this are a stroke, and only the first is marked. */
const MOST_MARKED = 24;
/** ms for which the camera may still be gliding after a change of mode. */
const GLIDE_TIME = 2500;

const ICONS = {
  draw: { path: 'M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5' },
  corners: {
    path: 'M7 8l9-2.3M18 7.5l-1 9M15 18l-7.5-1.3M5.5 14.5V10M3.5 6.5h3.5V10H3.5zM16 4h3.5v3.5H16zM15 16.5h3.5V20H15zM4 14.5h3.5V18H4z',
  },
};

export function hasKnob({ outline, setup }: TunnelModel): boolean {
  return outline.length > 0 && setup.shape !== 'cylinder';
}

/** Draws, reshapes, moves and turns the shape. Each change goes through the settings, and so into the link. */
export class Editor {
  mode: Mode = 'move';
  /** In the tunnel's frame: what is being drawn, or the corners while one is held. */
  draft: Point[] = [];

  /** Why the last gesture was refused or corrected. The next gesture clears it. */
  message: (() => string) | undefined;

  /** The corners that have been tapped, until they make a shape. */
  private placing = new UndoHistory();
  /** The shapes made since the corners were last shown. They are all versions of one new drawing. */
  private readonly versions = new Set<string>();
  private held: HeldHandle | undefined;
  private modeSince = -Infinity;

  constructor(
    private readonly host: SessionHost,
    private readonly model: () => TunnelModel,
  ) {
    edits.watch(host);
  }

  /** What the Undo and Redo buttons act on. */
  get history(): UndoHistory {
    return this.placing.isEmpty ? edits.history : this.placing;
  }

  /** Whether the picture may change although the flow has not. */
  get busy(): boolean {
    return this.mode !== 'move' || performance.now() - this.modeSince < GLIDE_TIME;
  }

  /** The outline that is reshaped. */
  get corners(): Outline {
    if (this.draft.length > 0) return this.draft;
    const { outline, setup } = this.model();
    return simplified(
      outline,
      isDrawnShape(setup.shape) && outline.length < 40 ? 0 : SMOOTHING.corners,
    );
  }

  /** The points to mark, while a shape is drawn or reshaped. */
  handles(touchRadius: number): Point[] {
    const { mode, draft, held } = this;
    if (mode === 'draw') {
      const marked = draft.length > MOST_MARKED ? [0] : [...draft.keys()];
      return spacedOut(draft, marked, touchRadius).map((i) => draft[i]);
    }
    const { corners } = this;
    return (held?.handles ?? handlesOf(corners, touchRadius)).map((i) => corners[i]);
  }

  /** Stops any drawing or reshaping. */
  leave(): void {
    this.message = undefined;
    this.setMode('move');
  }

  tools(): TemplateResult {
    const { mode } = this;
    const button = (name: 'draw' | 'corners'): TemplateResult =>
      captionedButton(ICONS[name], text().captions[name], () => this.press(name), {
        label: text()[name],
        pressed: mode === name,
      });
    return html`${button('draw')}${button('corners')}`;
  }

  grab(point: Point, touchRadius: number): Gesture | undefined {
    this.message = undefined;
    if (this.mode === 'draw') return this.stroke(point, touchRadius);
    if (this.mode === 'corners') return this.holdHandle(point, touchRadius);
    const { outline, setup } = this.model();
    if (outline.length === 0) return undefined;
    const fromKnob = distance(point, toTunnelFrame(KNOB, setup));
    if (
      hasKnob(this.model()) &&
      fromKnob < touchRadius &&
      fromKnob < nearestEdge(outline, point).gap
    ) {
      return this.drag(([x, y]) => ({
        angle: this.roundSetting('angle', Math.atan2(y - setup.y, setup.x - x) / DEGREE, 2),
      }));
    }
    if (distance(point, [setup.x, setup.y]) > 0.5 && nearestEdge(outline, point).gap > touchRadius)
      return undefined;
    return this.drag(([x, y]) => ({
      x: this.roundSetting('x', setup.x + x - point[0], 100),
      y: this.roundSetting('y', setup.y + y - point[1], 100),
    }));
  }

  private showMessage(message: () => string): void {
    this.message = message;
    this.host.refresh();
  }

  private roundSetting(name: 'angle' | 'x' | 'y', value: number, divisions: number): number {
    return clamp(Math.round(divisions * value) / divisions + 0, specs[name].min, specs[name].max);
  }

  private press(mode: Mode): void {
    this.message = undefined;
    // Leaving closes any corners that have been placed.
    if (this.draft.length > 2) this.close(this.draft);
    else this.enter(mode === this.mode ? 'move' : mode);
  }

  private setMode(mode: Mode): void {
    if (mode !== this.mode) this.modeSince = performance.now();
    this.mode = mode;
    this.clearDraft();
    this.versions.clear();
  }

  private clearDraft(): void {
    this.draft = [];
    this.held = undefined;
    this.placing = new UndoHistory();
  }

  private enter(mode: Mode): void {
    this.setMode(mode);
    // Applying the same settings redraws the stage and the controls.
    this.host.adjust({});
  }

  private drag(changesAt: (point: Point) => Values): Gesture {
    return { move: (x, y) => this.host.adjust(changesAt([x, y]), 'dragged') };
  }

  private addCorner(corner: Point): void {
    const before = this.draft;
    const show = (draft: Point[]): void => {
      this.draft = draft;
      this.host.adjust({});
    };
    const redo = (): void => show([...before, corner]);
    redo();
    this.placing.add({ name: () => text().steps.corner, undo: () => show(before), redo });
  }

  /** A tap places a corner, and one on the first closes them. A stroke closes as it ends. */
  private stroke(start: Point, touchRadius: number): Gesture {
    const before = this.draft;
    let points = [start];
    this.draft = [...before, start];
    return {
      move: (x, y) => {
        if (distance([x, y], points.at(-1)!) < touchRadius / 8) return;
        if (points.push([x, y]) > LONGEST_STROKE) points = points.filter((_, i) => i % 2 === 0);
        this.draft = [...before, ...points];
      },
      release: () => {
        if (points.some((point) => distance(point, start) > touchRadius / 2))
          return this.close(simplified(this.draft, SMOOTHING.stroke));
        this.draft = before;
        if (before.length > 2 && distance(start, before[0]) < touchRadius) this.close(before);
        else if (before.length === MAX_CORNERS)
          this.showMessage(() => text().tooMany(String(MAX_CORNERS)));
        else this.addCorner(start);
      },
      cancel: () => (this.draft = before),
    };
  }

  /** Makes a shape from the outline. The shape keeps the tilt that it was drawn with, and its angle is set to zero. */
  private close(drawn: Outline): void {
    this.clearDraft();
    const shape = this.codeFor(drawn);
    if (!shape) return this.host.adjust({});
    keepDrawing(shape);
    edits.change(() => text().steps.draw, { shape, angle: 0 });
    this.enter('move');
  }

  /** Drags a handle. A touch away from any handle adds one to the nearest edge. */
  private holdHandle(point: Point, touchRadius: number): Gesture | undefined {
    const { corners } = this;
    if (corners.length === 0) return undefined;
    const handles = handlesOf(corners, touchRadius);
    const gaps = handles.map((i) => distance(corners[i], point));
    const gap = Math.min(...gaps);
    const added = gap > 0.7 * touchRadius;
    if (added && corners.length === MAX_CORNERS) {
      this.showMessage(() => text().tooMany(String(MAX_CORNERS)));
      return undefined;
    }
    const held = added
      ? HeldHandle.addedNear(point, corners, handles)
      : new HeldHandle(corners, handles, handles[gaps.indexOf(gap)]);
    const from = added ? point : corners[held.held];
    let to = from;
    this.held = held;
    this.draft = held.movedTo(to);
    return {
      move: (x, y) => {
        to = [from[0] + x - point[0], from[1] + y - point[1]];
        this.draft = held.movedTo(to);
      },
      release: () => {
        this.clearDraft();
        if (!added && to === from) return;
        const dropped = held.droppedAt(to, touchRadius / 4);
        const shape = this.codeFor(
          dropped.map((corner) => toShapeFrame(corner, this.model().setup)),
        );
        if (shape) this.reshape(shape);
      },
      cancel: () => this.clearDraft(),
    };
  }

  /** The first change makes a new drawing, so that the original is kept. Later ones update it. */
  private reshape(shape: string): void {
    const old = String(this.host.settings().shape);
    const drawing = this.versions.has(old) && !drawingOf(shape) ? drawingOf(old) : undefined;
    if (drawing || keepDrawing(shape)) this.versions.add(shape);
    edits.change(() => text().steps.reshape, { shape }, drawing && reshapeDrawing(drawing, shape));
  }

  /** Undefined if the outline is refused. */
  private codeFor(drawn: Outline): string | undefined {
    const { outline, refusal, untangled } = repairOutline(drawn, SHORTEST);
    if (refusal) this.showMessage(() => text().refusals[refusal]);
    if (untangled) this.showMessage(() => text().untangled);
    return refusal ? undefined : codeOf(outline);
  }
}
