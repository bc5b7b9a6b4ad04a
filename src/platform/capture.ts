/** Turns a canvas into a picture or a video. */
import { text } from './strings.ts';

/** MP4 first, since a phone's photo library takes nothing else. */
const VIDEO_TYPES = ['video/mp4;codecs=avc1', 'video/webm', 'video/mp4'];
/** Generous, since fine ripples smear at a browser's usual rate. */
const BITS_PER_SECOND = 8e6;

export async function pictureFile(canvas: HTMLCanvasElement, name: string): Promise<File> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!blob) throw new Error(text().noPicture);
  return new File([blob], `${name}.png`, { type: blob.type });
}

export function videoFile(canvas: HTMLCanvasElement, name: string, seconds: number): Promise<File> {
  const mimeType = VIDEO_TYPES.find((type) => MediaRecorder.isTypeSupported(type));
  const stream = canvas.captureStream(30);
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  return new Promise<File>((resolve, reject) => {
    recorder.addEventListener('dataavailable', ({ data }) => {
      const [type] = data.type.split(';');
      if (data.size === 0) reject(new Error(text().noFrames));
      else resolve(new File([data], `${name}.${type.split('/')[1]}`, { type }));
    });
    recorder.start();
    setTimeout(() => recorder.stop(), 1000 * seconds);
  }).finally(() => {
    for (const track of stream.getTracks()) track.stop();
  });
}
