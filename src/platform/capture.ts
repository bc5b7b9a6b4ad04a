/** Turns a canvas into a picture or a video. */
import { unlessAborted } from '../core/queue.ts';
import { TranslatedError } from '../core/text.ts';
import { text } from './strings.ts';

/** MP4 first, since a phone's photo library takes nothing else. */
const VIDEO_TYPES = ['video/mp4;codecs=avc1', 'video/webm', 'video/webm;codecs=vp9', 'video/mp4'];
/** This is high, because fine ripples smear at a browser's default rate. */
const BITS_PER_SECOND = 8e6;
const FRAMES_PER_SECOND = 30;
/** ms between forced repaints of the canvas. */
const REPAINT_INTERVAL = 100;

export async function pictureFile(canvas: HTMLCanvasElement, name: string): Promise<File> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!blob) throw new TranslatedError(() => text().noPicture);
  return new File([blob], `${name}.png`, { type: blob.type });
}

/** It rejects if the encoder fails or gives nothing, or if `signal` aborts. */
function record(
  stream: MediaStream,
  mimeType: string,
  seconds: number,
  signal: AbortSignal,
): Promise<Blob> {
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  const recorded = new Promise<Blob>((resolve, reject) => {
    recorder.onerror = reject;
    recorder.ondataavailable = ({ data }) => (data.size > 0 ? resolve(data) : reject(data));
    recorder.start();
  });
  const timer = setTimeout(() => recorder.stop(), 1000 * seconds);
  return unlessAborted(recorded, signal).finally(() => {
    clearTimeout(timer);
    if (recorder.state !== 'inactive') recorder.stop();
  });
}

/** Records a 2D canvas. A browser may claim a type whose encoder then fails, so each is tried. */
export async function videoFile(
  canvas: HTMLCanvasElement,
  name: string,
  seconds: number,
  signal: AbortSignal,
): Promise<File> {
  signal.throwIfAborted();
  const stream = canvas.captureStream(FRAMES_PER_SECOND);
  // Only drawing makes a frame, so a pause would otherwise cut the video short.
  const blank = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const repainting = setInterval(
    () => canvas.getContext('2d')!.drawImage(blank, 0, 0),
    REPAINT_INTERVAL,
  );
  try {
    for (const mimeType of VIDEO_TYPES.filter((type) => MediaRecorder.isTypeSupported(type))) {
      try {
        const video = await record(stream, mimeType, seconds, signal);
        const [type] = mimeType.split(';');
        return new File([video], `${name}.${type.split('/')[1]}`, { type });
      } catch {
        signal.throwIfAborted();
      }
    }
    throw new TranslatedError(() => text().noFrames);
  } finally {
    clearInterval(repainting);
    for (const track of stream.getTracks()) track.stop();
  }
}
