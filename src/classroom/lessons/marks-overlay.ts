/** Draws a trial's marks over the stage. Each has a dark part and a light part, so that it shows on any picture. */
import type { LabApi } from '../../core/lab-api.ts';
import type { StageMark } from '../../core/lesson.ts';
import type { ViewPolicy } from '../../core/view-policy.ts';
import { clamp } from '../../physics/numerics/scalar.ts';

const COLOURS = { dark: '#18242e', light: '#fff' };
/** Sizes are in units of which the stage has this many across. One is about a pixel on a phone. */
const UNITS = 280;
const [DOT_RADIUS, LABEL_HEIGHT, LABEL_PADDING] = [4, 17, 5];
/** How far above a dot its label is, which clears a caliper's ring. */
const LABEL_RISE = 38;
/** The width of the canvas that lies over the moving picture. */
const PIXELS = 1400;

function position([across, up]: StageMark['at']): [number, number] {
  return [(UNITS / 2) * (1 + across), (UNITS / 2) * (1 - up)];
}

function stroke(context: CanvasRenderingContext2D, path: Path2D, dashes: number[]): void {
  context.setLineDash(dashes);
  for (const [colour, width] of [
    [COLOURS.light, 3.5],
    [COLOURS.dark, 1.5],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path);
  }
}

function writeLabel(context: CanvasRenderingContext2D, label: string, x: number, y: number): void {
  const half = context.measureText(label).width / 2 + LABEL_PADDING;
  const middle = clamp(x, half, UNITS - half);
  context.beginPath();
  context.roundRect(middle - half, y - LABEL_HEIGHT / 2, 2 * half, LABEL_HEIGHT, LABEL_PADDING);
  context.fillStyle = COLOURS.light;
  context.fill();
  context.fillStyle = COLOURS.dark;
  context.fillText(label, middle, y + 1);
}

/** `size` is the stage's width on this canvas. */
export function paintMarks(
  context: CanvasRenderingContext2D,
  size: number,
  marks: readonly StageMark[],
): void {
  context.save();
  context.scale(size / UNITS, size / UNITS);
  context.font = '600 12px system-ui, sans-serif';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineCap = 'round';
  for (const { label, at, from } of marks) {
    const [x, y] = position(at);
    if (from) stroke(context, new Path2D(`M${position(from).join(' ')}L${x} ${y}`), [6, 6]);
    else {
      const pin = new Path2D(`M${x} ${y - LABEL_RISE}V${y - DOT_RADIUS}`);
      pin.arc(x, y, DOT_RADIUS, -Math.PI / 2, 1.5 * Math.PI);
      stroke(context, pin, []);
    }
    writeLabel(context, label, x, from ? y : y - LABEL_RISE);
  }
  context.restore();
}

export class MarksOverlay {
  /** Most lessons have no marks, and never make it. */
  private canvas: HTMLCanvasElement | undefined;
  private drawn: readonly StageMark[] | undefined;

  constructor(
    private readonly lab: LabApi,
    private readonly owner: ViewPolicy & { readonly marks: readonly StageMark[] | undefined },
  ) {}

  /** Shows the owner's marks, and follows the lab's changes until the lab has another policy. */
  readonly show = (): void => {
    const { lab } = this;
    const { marks } = this.owner;
    if (lab.policy === this.owner) lab.addEventListener('change', this.show);
    else lab.removeEventListener('change', this.show);
    if (!marks) return this.canvas?.remove();
    const canvas = (this.canvas ??= document.createElement('canvas'));
    canvas.className = 'stage-marks';
    if (!canvas.isConnected) lab.stage.append(canvas);
    if (marks === this.drawn) return;
    this.drawn = marks;
    canvas.width = canvas.height = PIXELS;
    paintMarks(canvas.getContext('2d')!, PIXELS, marks);
  };
}
