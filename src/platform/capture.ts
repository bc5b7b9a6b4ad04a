/** Turns a canvas into a picture or a video. */
import { TranslatedError } from '../core/text.ts';
import { text } from './strings.ts';

/** MP4 with AAC sound first, since a phone's photo library takes nothing else. */
const VIDEO_TYPES = [
  'video/mp4;codecs=avc1,mp4a.40.2',
  'video/mp4;codecs=avc1,opus',
  'video/webm;codecs=vp8,opus',
  'video/webm;codecs=vp9,opus',
  'video/mp4',
];
/** This is high, because fine ripples smear at a browser's default rate. */
const BITS_PER_SECOND = 12e6;
const FRAMES_PER_SECOND = 30;
/** ms between forced repaints of the canvas. */
const REPAINT_INTERVAL = 100;
/** ms. An encoder that fails sooner than this does not work at all. */
const ENCODER_TRIAL = 2000;

export async function pictureFile(canvas: HTMLCanvasElement, name: string): Promise<File> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!blob) throw new TranslatedError(() => text().noPicture);
  return new File([blob], `${name}.png`, { type: blob.type });
}

export interface VideoRequest {
  readonly name: string;
  readonly sound: MediaStreamTrack;
  readonly seconds: number;
  /** Ends the video early, and keeps what has been recorded. */
  readonly stop: AbortSignal;
  /** Called when the recording begins, and again if it has to begin afresh. */
  started(): void;
}

/** It rejects if the encoder gives nothing, or fails at the start. After a later failure it gives what it has. */
async function record(stream: MediaStream, mimeType: string, request: VideoRequest): Promise<Blob> {
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  const began = performance.now();
  const stop = (): void => recorder.stop();
  const timer = setTimeout(stop, 1000 * request.seconds);
  request.stop.addEventListener('abort', stop);
  return new Promise<Blob>((resolve, reject) => {
    recorder.onerror = (event) => performance.now() - began < ENCODER_TRIAL && reject(event);
    recorder.ondataavailable = ({ data }) => (data.size > 0 ? resolve(data) : reject(data));
    recorder.start();
    request.started();
  }).finally(() => {
    clearTimeout(timer);
    stop();
  });
}

/** Records a 2D canvas. A browser may claim a type whose encoder then fails, so each is tried. */
export async function videoFile(canvas: HTMLCanvasElement, request: VideoRequest): Promise<File> {
  const stream = canvas.captureStream(FRAMES_PER_SECOND);
  stream.addTrack(request.sound);
  // Only drawing makes a frame, so a pause would otherwise cut the video short.
  const blank = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const repainting = setInterval(
    () => canvas.getContext('2d')!.drawImage(blank, 0, 0),
    REPAINT_INTERVAL,
  );
  try {
    for (const mimeType of VIDEO_TYPES.filter((type) => MediaRecorder.isTypeSupported(type))) {
      if (request.stop.aborted) break;
      const video = await record(stream, mimeType, request).catch(() => undefined);
      const [type] = mimeType.split(';');
      if (video) return new File([video], `${request.name}.${type.split('/')[1]}`, { type });
    }
    throw new TranslatedError(() => text().noFrames);
  } finally {
    clearInterval(repainting);
    for (const track of stream.getTracks()) track.stop();
  }
}
