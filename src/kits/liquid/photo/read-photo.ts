import { TranslatedError } from '../../../core/text.ts';
import { text } from './strings.ts';

const MAX_MEGABYTES = 50;
const MAX_MEGAPIXELS = 65;
/** Pixels along the longer side of the copy that is kept. */
const KEPT_PIXELS = 3072;

/** The page's policy allows a picture from a `data:` address, but not from a `blob:` one. */
function loadImage(file: Blob): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = () => reject(new TranslatedError(() => text().unreadable));
    reader.onload = () => (image.src = reader.result as string);
    image.onload = () => resolve(image);
    reader.readAsDataURL(file);
  });
}

/**
 * A copy of a photograph, small enough to keep, and upright by its EXIF orientation. An image element
 * gives its size before it decodes any pixels, so one that is too large is refused at no cost.
 */
export async function readPhoto(file: Blob): Promise<HTMLCanvasElement> {
  if (file.size > 1e6 * MAX_MEGABYTES)
    throw new TranslatedError(() => text().tooManyBytes(MAX_MEGABYTES));
  const image = await loadImage(file);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height === 0) throw new TranslatedError(() => text().unreadable);
  if (width * height > 1e6 * MAX_MEGAPIXELS)
    throw new TranslatedError(() => text().tooManyPixels(MAX_MEGAPIXELS));

  const shrink = Math.min(1, KEPT_PIXELS / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(shrink * width);
  canvas.height = Math.ceil(shrink * height);
  // This keeps the canvas out of the GPU's memory, where a crash would clear it.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
