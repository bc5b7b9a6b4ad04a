import { fitCanvas } from '../../../gpu/canvas.ts';
import type { NormalModes } from '../../../physics/cell/normal-modes.ts';
import { WorkerLink } from '../../../runtime/worker-link.ts';
import type { Subject } from './camera.ts';
import { bandsOf, type Framing } from './framing.ts';
import type { LampName } from './lamps.ts';
import type { Shutter } from './shutter.ts';
import type { CameraApi } from './worker.ts';

/** The page's end of the camera's worker. */
export class RemoteCamera extends WorkerLink<CameraApi> {
  private modesKey: string | undefined;

  constructor() {
    super(new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }));
  }

  /** As `Camera.record`. */
  record(modes: NormalModes, subject: Subject, shutter: Shutter): Promise<Float32Array> {
    if (this.modesKey !== modes.key) this.send('load', [modes]);
    this.modesKey = modes.key;
    return this.ask('record', subject, shutter);
  }

  /** Paints the recorded motion band by band, for as long as the picture is wanted. True if it was completed. */
  async paint(
    canvas: HTMLCanvasElement,
    lamp: LampName,
    framing: Framing,
    isWanted: () => boolean = () => true,
  ): Promise<boolean> {
    const { size } = framing;
    fitCanvas(canvas, size);
    const context = canvas.getContext('2d', { alpha: false })!;
    for (const [first, count] of bandsOf(size)) {
      if (!isWanted()) return false;
      const { pixels } = await this.ask('picture', lamp, framing, first, count);
      context.putImageData(new ImageData(new Uint8ClampedArray(pixels), size), 0, first);
    }
    return true;
  }
}
