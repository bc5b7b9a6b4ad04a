import type { Look } from '../looks/view.ts';
import type { Scales } from '../../../kits/liquid/legend.ts';
import type { Surround } from './stage.ts';

/** As shares of the picture's width. */
const FOOTER = 0.1;
const MARGIN = 0.045;
const TYPE_SIZE = 0.024;

const SCREEN = { paper: '#0a1016', ink: '#b8c7d1' };
const PRINT = { paper: '#fff', ink: '#000' };

/** A picture to keep: the water and any rim, over a line of scales and a line of settings. */
export class ExportCanvas {
  readonly canvas = document.createElement('canvas');
  private readonly context = this.canvas.getContext('2d', { alpha: false })!;
  private readonly size: number;
  /** All but the water, kept so that a frame of film costs only two copies. */
  private readonly mount = document.createElement('canvas');

  /** `size` is the pixels across. */
  constructor(
    size: number,
    private readonly backdrop?: string,
  ) {
    this.size = size;
    for (const canvas of [this.canvas, this.mount]) {
      canvas.width = size;
      // Video encoders want even sizes.
      canvas.height = size + 2 * Math.round((FOOTER * size) / 2);
    }
  }

  frame(rim: Surround | undefined, look: Look, scales: Scales, caption: string): void {
    const { size, mount } = this;
    const context = mount.getContext('2d')!;
    const { paper, ink } = look === 'halftone' ? PRINT : SCREEN;
    const round = rim?.opening(size) ?? new Path2D(`M0 0H${size}V${size}H0z`);
    round.rect(0, 0, size, mount.height);
    context.clearRect(0, 0, size, mount.height);
    context.fillStyle = this.backdrop ?? paper;
    context.fill(round, 'evenodd');
    rim?.paint(context, size);

    const margin = MARGIN * size;
    const type = TYPE_SIZE * size;
    const [first, second] = [size + 0.8 * type, size + 2.6 * type];
    context.fillStyle = ink;
    context.font = `${type}px system-ui, sans-serif`;
    context.textBaseline = 'middle';
    context.fillText(caption, margin, second, size - 2 * margin);

    let left = margin;
    const write = (words: string): void => {
      context.fillStyle = ink;
      context.fillText(words, left, first);
      left += context.measureText(words).width + 0.4 * type;
    };
    const block = (length: number, height: number): void => {
      context.fillRect(left, first - height / 2, length, height);
      left += length + 0.4 * type;
    };
    block(scales.bar.share * size, 0.16 * type);
    write(scales.bar.label);
    left += type;
    if (scales.heights) {
      const { low, high, colours } = scales.heights;
      write(low);
      const ramp = context.createLinearGradient(left, 0, left + 5 * type, 0);
      colours.forEach((colour, i) => ramp.addColorStop(i / (colours.length - 1), colour));
      context.fillStyle = ramp;
      block(5 * type, 0.7 * type);
      write(high);
      left += type;
    }
    if (scales.exaggeration) write(scales.exaggeration);
  }

  /** A GPU's canvas can be copied only in the task that drew on it. */
  expose(water: HTMLCanvasElement): void {
    this.context.drawImage(water, 0, 0, this.size, this.size);
    this.context.drawImage(this.mount, 0, 0);
  }
}
