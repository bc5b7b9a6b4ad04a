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

/** A picture or a video frame to save: the stage, above a line of scales and a caption. */
export class ExportCanvas {
  readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('2d', { alpha: false })!;
  /** The drawn decoration is kept, so that each frame of a video costs only two copies. */
  private readonly frameCanvas = document.createElement('canvas');
  private surround: Surround | undefined;

  /** `size` is the pixels across. */
  constructor(private readonly size: number) {
    for (const canvas of [this.canvas, this.frameCanvas]) {
      canvas.width = size;
      // Video encoders need even sizes.
      canvas.height = size + 2 * Math.round((FOOTER * size) / 2);
    }
  }

  setDecoration({ paper, ink, scales, caption, surround }: ExportDecoration): void {
    const { size, frameCanvas } = this;
    const context = frameCanvas.getContext('2d')!;
    const outside = surround?.opening(size) ?? new Path2D(`M0 0H${size}V${size}H0z`);
    outside.rect(0, 0, size, frameCanvas.height);
    context.clearRect(0, 0, size, frameCanvas.height);
    context.fillStyle = paper;
    context.fill(outside, 'evenodd');
    surround?.paint(context, size);
    this.surround = surround;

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

  /** A GPU's canvas can be copied only in the task that drew on it. */
  copy(stage: HTMLCanvasElement): HTMLCanvasElement {
    this.context.drawImage(stage, 0, 0, this.size, this.size);
    this.context.drawImage(this.frameCanvas, 0, 0);
    this.surround?.paintMoving?.(this.context, this.size);
    return this.canvas;
  }
}
