/** These sizes are shares of the picture's width. */
const FOOTER = 0.1;
const MARGIN = 0.045;
const FONT_SIZE = 0.024;

export interface ScaleBar {
  /** Its length, as a share of the stage's width. */
  readonly share: number;
  readonly label: string;
}

/** The scales that go with a picture. */
export interface Scales {
  readonly bar?: ScaleBar;
  /** The ends of a height map, with its colours. */
  readonly heights?: { readonly low: string; readonly high: string; readonly colours: string[] };
  readonly note?: string;
}

/** What is drawn over the edge of the picture, such as a dish's rim. Sizes are pixels across. */
export interface Surround {
  /** Where the picture shows through, in CSS and on a canvas. */
  clipPath(): string;
  opening(size: number): Path2D;
  paint(context: CanvasRenderingContext2D, size: number): void;
  /** Draws any parts that move from one frame to the next. */
  paintMoving?(context: CanvasRenderingContext2D, size: number): void;
}

/** All of a saved picture but the stage's own canvas. */
export interface ExportDecoration {
  readonly paper: string;
  readonly ink: string;
  readonly scales: Scales;
  readonly caption: string;
  readonly surround?: Surround;
}

/** A canvas for a stage `size` pixels across, with room for a footer unless it is `bare`. */
function createCanvas(size: number, bare: boolean): HTMLCanvasElement {
  // Video encoders need even sizes.
  const height = bare ? size : size + 2 * Math.round((FOOTER * size) / 2);
  return Object.assign(document.createElement('canvas'), { width: size, height });
}

function paintSurround(
  context: CanvasRenderingContext2D,
  { paper, surround }: ExportDecoration,
): void {
  if (!surround) return;
  const size = context.canvas.width;
  const outside = surround.opening(size);
  outside.rect(0, 0, size, size);
  context.fillStyle = paper;
  context.fill(outside, 'evenodd');
  surround.paint(context, size);
}

/** Paints a line of scales and the caption under the square. On a bare canvas they fall outside it. */
function paintFooter(
  context: CanvasRenderingContext2D,
  { paper, ink, scales, caption }: ExportDecoration,
): void {
  const size = context.canvas.width;
  context.fillStyle = paper;
  context.fillRect(0, size, size, size);

  const margin = MARGIN * size;
  const em = FONT_SIZE * size;
  const [firstLine, secondLine] = [size + 1.3 * em, size + 2.9 * em];
  context.fillStyle = ink;
  context.font = `${em}px system-ui, sans-serif`;
  context.textBaseline = 'middle';
  context.fillText(caption, margin, secondLine, size - 2 * margin);

  let left = margin;
  const write = (label: string, gap: number): void => {
    context.fillStyle = ink;
    context.fillText(label, left, firstLine, size - margin - left);
    left += context.measureText(label).width + gap;
  };
  const block = (length: number, height: number): void => {
    context.fillRect(left, firstLine - height / 2, length, height);
    left += length + 0.4 * em;
  };
  if (scales.bar) {
    block(scales.bar.share * size, 0.16 * em);
    write(scales.bar.label, 1.4 * em);
  }
  if (scales.heights) {
    const { low, high, colours } = scales.heights;
    write(low, 0.4 * em);
    const ramp = context.createLinearGradient(left, 0, left + 5 * em, 0);
    colours.forEach((colour, i) => ramp.addColorStop(i / (colours.length - 1), colour));
    context.fillStyle = ramp;
    block(5 * em, 0.7 * em);
    write(high, 1.4 * em);
  }
  if (scales.note) write(scales.note, 0);
}

/** A picture to save: the stage, above its footer. A GPU's canvas can be copied only in the task that drew on it. */
export function stillPicture(
  stage: HTMLCanvasElement,
  size: number,
  bare: boolean,
  decoration: ExportDecoration,
): HTMLCanvasElement {
  const canvas = createCanvas(size, bare);
  const context = canvas.getContext('2d', { alpha: false })!;
  context.drawImage(stage, 0, 0, size, size);
  paintSurround(context, decoration);
  paintFooter(context, decoration);
  decoration.surround?.paintMoving?.(context, size);
  return canvas;
}

/** The same picture for each frame of a video. The decoration is kept, so that a frame costs only two copies. */
export class VideoCanvas {
  readonly canvas: HTMLCanvasElement;
  private readonly context: CanvasRenderingContext2D;
  private readonly decorationCanvas: HTMLCanvasElement;
  private decoration: ExportDecoration | undefined;

  /** `size` is the pixels across. */
  constructor(
    private readonly size: number,
    bare: boolean,
  ) {
    this.canvas = createCanvas(size, bare);
    this.context = this.canvas.getContext('2d', { alpha: false })!;
    this.decorationCanvas = createCanvas(size, bare);
  }

  setDecoration(decoration: ExportDecoration): void {
    const context = this.decorationCanvas.getContext('2d')!;
    const last = this.decoration;
    this.decoration = decoration;
    // A rim is slow to paint, and the caption changes with every note.
    if (last?.surround !== decoration.surround || last?.paper !== decoration.paper) {
      context.clearRect(0, 0, this.size, this.size);
      paintSurround(context, decoration);
    }
    paintFooter(context, decoration);
  }

  /** Call it in the task that drew on `stage`. */
  copy(stage: HTMLCanvasElement): void {
    this.context.drawImage(stage, 0, 0, this.size, this.size);
    this.context.drawImage(this.decorationCanvas, 0, 0);
    this.decoration?.surround?.paintMoving?.(this.context, this.size);
  }
}
