/** Which part of the tunnel fills the stage. Lengths are in chords, and `aspect` is the stage's width ÷ its height. */
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { TunnelSettings } from '../settings.ts';

/** The middle of a view, and its height. */
export type View = readonly [x: number, y: number, span: number];

/** A stage any wider would be too low for the shape and its wake, because the open section is only 9 chords long. */
export const MAX_ASPECT = 2.6;

/**
 * For each section, and for a cylinder's long wake. A view is `height` tall, unless that would take its
 * width outside `widths`. `ahead` is the share of its width that lies upstream of the origin.
 */
const FRAMES = {
  open: { height: 4.7, widths: [4.7, 7.8], ahead: 0.32, y: 0 },
  street: { height: 4.7, widths: [6.4, 7.8], ahead: 0.18, y: 0 },
  channel: { height: 4.5, widths: [7.6, 12], ahead: 0.21, y: 0.05 },
} as const;
/** No view reaches further upstream than this, so that the dye's nozzles stay out of sight. */
const LEFT_LIMIT = -1.6;
/** The height of the view round a shape that is being edited. */
const CLOSE_UP = 1.7;

export function wakeView({ section, shape }: TunnelSettings, aspect: number): View {
  const { height, widths, ahead, y } =
    FRAMES[section === 'open' && shape === 'cylinder' ? 'street' : section];
  const width = clamp(height * aspect, widths[0], widths[1]);
  return [Math.max(LEFT_LIMIT, -ahead * width) + width / 2, y, width / aspect];
}

export function closeUpView({ x, y }: TunnelSettings, aspect: number): View {
  return [Math.max(x, LEFT_LIMIT + (CLOSE_UP * aspect) / 2), y, CLOSE_UP];
}
