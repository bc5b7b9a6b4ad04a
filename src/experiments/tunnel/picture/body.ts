/** What stands in the flow: the walls, the shape, the forces on it, and the handles that change it. */
import type { ForceLog } from '../../../physics/flow/forces.ts';
import type { TunnelModel } from '../../../physics/flow/model.ts';
import { RAMP_TIME } from '../../../physics/flow/schedule.ts';
import { toTunnelFrame, type Outline } from '../../../physics/flow/shapes.ts';
import { FINGERTIP } from '../../../render/canvas2d/gesture-input.ts';
import type { Sketch } from '../../../render/canvas2d/sketch.ts';
import { hasKnob, KNOB, type Editor, type Mode } from '../editor.ts';
import { text } from '../strings.ts';

/** Chords of arrow for a coefficient of 1, and the longest that the two may be together, in chords and as a share of the stage's height. */
const FORCE = { scale: 1.3, longest: 1.7, share: 0.42 };
/** CSS pixels, on a stage of any size. The `first` corner of a drawing is larger, since a tap on it closes the shape. */
const HANDLE = { radius: 6, first: 10, line: 2 };

function trace(sketch: Sketch, outline: Outline): Sketch {
  sketch.path();
  for (const [x, y] of outline) sketch.to(x, y);
  return sketch;
}

export function drawWalls(sketch: Sketch, { grid, setup }: TunnelModel): void {
  const { left, bottom, columns, rows, cellsPerChord } = grid;
  const [length, top] = [columns / cellsPerChord, bottom + rows / cellsPerChord];
  const { span } = sketch;
  for (const y of [bottom - span, top]) sketch.rectangle(left, y, length, span).fill('field');
  sketch
    .line(left, bottom, left + length, bottom)
    .from(left, top)
    .to(left + length, top)
    // Fluid passes through the open section's edges, so they are dashed.
    .stroke('quiet', 1.5, 1, setup.section === 'open');
}

export function drawBody(sketch: Sketch, { outline }: TunnelModel, mode: Mode): void {
  if (outline.length === 0) return;
  // While a new shape is being drawn, the old one is shown faintly as a guide to the size.
  const opacity = mode === 'draw' ? 0.3 : 1;
  trace(sketch, [...outline, outline[0]])
    .fill('panel', opacity)
    .fill('text', 0.82 * opacity)
    .stroke('text', 1, opacity);
}

export function drawForces(sketch: Sketch, { setup, outline }: TunnelModel, log: ForceLog): void {
  if (outline.length === 0 || !(log.times.at(-1)! > RAMP_TIME)) return;
  const [drag, lift] = [log.drags.at(-1)!, log.lifts.at(-1)!];
  // Both share one scale, which shrinks only for a large force.
  const longest = Math.min(FORCE.longest, FORCE.share * sketch.span);
  const scale = Math.min(FORCE.scale, longest / Math.hypot(drag, lift));
  const { x, y } = setup;
  const { point } = sketch;
  for (const [across, up, ink] of [
    [scale * drag, 0, 'rose'],
    [0, scale * lift, 'leaf'],
  ] as const) {
    sketch.line(x, y, x + 0.9 * across, y + 0.9 * up).stroke('sky', 5, 0.6);
    sketch.arrow(x, y, across, up, ink, 3);
  }
  // A halo keeps the labels readable over the dye.
  Object.assign(sketch.context, {
    shadowColor: sketch.palette.sky,
    shadowBlur: 4 * sketch.pixelRatio,
  });
  if (Math.abs(scale * lift) > 20 * point)
    sketch.label(text().lift, x, y + scale * lift + 10 * point * Math.sign(lift), 'leaf');
  if (scale * drag > 0.62)
    sketch.label(text().drag, x + scale * drag + 4 * point, y, 'rose', 'left');
  // A short arrow lies within the shape.
  else sketch.label(text().drag, x + 0.1, y - 0.32, 'rose', 'left');
  sketch.context.shadowBlur = 0;
}

export function drawEditing(sketch: Sketch, model: TunnelModel, editor: Editor): void {
  const { setup } = model;
  const { mode, draft } = editor;
  const { point } = sketch;
  if (mode === 'move') {
    if (!hasKnob(model)) return;
    const knob = toTunnelFrame(KNOB, setup);
    sketch.line(...toTunnelFrame([-0.55, 0], setup), ...knob).stroke('text', 1, 0.7, true);
    sketch
      .circle(...knob, 6.5 * point)
      .fill('panel')
      .stroke('text', 1.5);
    return;
  }
  const corners = mode === 'draw' ? draft : editor.corners;
  const path = mode === 'draw' ? corners : [...corners, ...corners.slice(0, 1)];
  trace(sketch, path).stroke('violet', 2.5);
  editor.handles(FINGERTIP / sketch.scale).forEach(([x, y], i) => {
    const radius = mode === 'draw' && i === 0 ? HANDLE.first : HANDLE.radius;
    sketch
      .circle(x, y, radius / sketch.scale)
      .fill('panel')
      .stroke('violet', HANDLE.line / sketch.pointSize);
  });
}
