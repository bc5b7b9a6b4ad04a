import { WorkerLink } from '../../runtime/worker-link.ts';
import type { decode } from './decode.ts';

/** Pixels. A larger picture is scaled down to this, since decoding takes time in proportion to its area. */
const MAX_SIDE = 720;
/** ms from one picture to the next, at least. A frame of a moving code is then tried up to four times. */
const MIN_INTERVAL = 40;

/**
 * Plays a video and gives `take` the bytes of each QR code that is seen in the square at its centre,
 * until `signal` aborts. Each picture goes only to a worker in this page, which drops it once read.
 */
export async function watchVideo(
  video: HTMLVideoElement,
  signal: AbortSignal,
  take: (code: Uint8Array) => void,
): Promise<void> {
  const link = new WorkerLink<{ decode: typeof decode }>(
    new Worker(new URL('decode-worker.ts', import.meta.url), { type: 'module' }),
  );
  signal.addEventListener('abort', () => link.dispose());
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  await video.play();
  while (!signal.aborted) {
    const pause = new Promise((resolve) => setTimeout(resolve, MIN_INTERVAL));
    // The video's size changes when the device is turned, and may be zero meanwhile.
    const { videoWidth: width, videoHeight: height } = video;
    const side = Math.min(width, height);
    if (side > 0) {
      const size = Math.min(side, MAX_SIDE);
      if (canvas.width !== size || canvas.height !== size) canvas.width = canvas.height = size;
      context.drawImage(
        video,
        (width - side) / 2,
        (height - side) / 2,
        side,
        side,
        0,
        0,
        size,
        size,
      );
      const { data } = context.getImageData(0, 0, size, size);
      const code = await link.ask('decode', data.buffer, size);
      if (code && !signal.aborted) take(code);
    }
    await pause;
  }
}
