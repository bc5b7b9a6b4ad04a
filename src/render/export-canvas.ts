/** These sizes are shares of the side of a square that has the stage's area. */
const FOOTER = 0.1;
const MARGIN = 0.045;
const FONT_SIZE = 0.024;

export interface ScaleBar {
  /** Its length, as a share of the stage's height. */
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

/** What is drawn over the edge of the picture, such as a dish's rim. `size` is the stage's height in pixels. */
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

/** Video encoders need even sizes. */
const toEven = (pixels: number): number => 2 * Math.round(pixels / 2);

/** The pixels down a stage that has `size` across. `aspect` is its width ÷ its height. */
const heightOf = (size: number, aspect: number): number =>
  aspect === 1 ? size : toEven(size / aspect);

/** A canvas for a stage of `width` × `height` pixels, with room for a footer unless it is `bare`. */
function createCanvas(width: number, height: number, bare: boolean): HTMLCanvasElement {
  const footer = bare ? 0 : toEven(FOOTER * Math.sqrt(width * height));
  return Object.assign(document.createElement('canvas'), { width, height: height + footer });
}

function paintSurround(
  context: CanvasRenderingContext2D,
  { paper, surround }: ExportDecoration,
  size: number,
): void {
  if (!surround) return;
  const outside = surround.opening(size);
  outside.rect(0, 0, size, size);
  context.fillStyle = paper;
  context.fill(outside, 'evenodd');
  surround.paint(context, size);
}

/** Paints a line of scales and the caption under a stage `top` pixels tall. On a bare canvas they fall outside it. */
function paintFooter(
  context: CanvasRenderingContext2D,
  { paper, ink, scales, caption }: ExportDecoration,
  top: number,
): void {
  const size = context.canvas.width;
  context.fillStyle = paper;
  context.fillRect(0, top, size, size);

  const side = Math.sqrt(size * top);
  const margin = MARGIN * side;
  const em = FONT_SIZE * side;
  const [firstLine, secondLine] = [top + 1.3 * em, top + 2.9 * em];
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
    block(scales.bar.share * top, 0.16 * em);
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

/**
 * A picture to save: the stage, above its footer. `size` is the pixels across, and `aspect` the stage's
 * width ÷ its height. A GPU's canvas can be copied only in the task that drew on it.
 */
export function stillPicture(
  stage: HTMLCanvasElement,
  size: number,
  bare: boolean,
  decoration: ExportDecoration,
  aspect: number = 1,
): HTMLCanvasElement {
  const height = heightOf(size, aspect);
  const canvas = createCanvas(size, height, bare);
  const context = canvas.getContext('2d', { alpha: false })!;
  context.drawImage(stage, 0, 0, size, height);
  paintSurround(context, decoration, height);
  paintFooter(context, decoration, height);
  decoration.surround?.paintMoving?.(context, height);
  return canvas;
}

/** The same picture for each frame of a video. The decoration is kept, so that a frame costs only two copies. */
export class VideoCanvas {
  readonly canvas: HTMLCanvasElement;
  private readonly context: CanvasRenderingContext2D;
  private readonly decorationCanvas: HTMLCanvasElement;
  private decoration: ExportDecoration | undefined;
  /** Pixels down the stage. */
  private readonly height: number;

  /** `size` is the pixels across, and `aspect` the stage's width ÷ its height. */
  constructor(
    private readonly size: number,
    bare: boolean,
    aspect: number = 1,
  ) {
    this.height = heightOf(size, aspect);
    this.canvas = createCanvas(size, this.height, bare);
    this.context = this.canvas.getContext('2d', { alpha: false })!;
    this.decorationCanvas = createCanvas(size, this.height, bare);
  }

  setDecoration(decoration: ExportDecoration): void {
    const context = this.decorationCanvas.getContext('2d')!;
    const last = this.decoration;
    this.decoration = decoration;
    // A rim is slow to paint, and the caption changes with every note.
    if (last?.surround !== decoration.surround || last?.paper !== decoration.paper) {
      context.clearRect(0, 0, this.size, this.height);
      paintSurround(context, decoration, this.height);
    }
    paintFooter(context, decoration, this.height);
  }

  /** Call it in the task that drew on `stage`. A stage that is `aspect` times as wide as it is tall keeps its left edge. */
  copy(stage: HTMLCanvasElement, aspect: number = this.size / this.height): void {
    const width = Math.round(aspect * this.height);
    if (width < this.size) this.context.fillRect(0, 0, this.size, this.height);
    this.context.drawImage(stage, 0, 0, width, this.height);
    this.context.drawImage(this.decorationCanvas, 0, 0);
    this.decoration?.surround?.paintMoving?.(this.context, this.height);
  }
}
