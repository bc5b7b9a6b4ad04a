import type { Spectrum } from '../../physics/liquid/spectrum.ts';

const PIXELS = 384;
/** Decades of power on show. */
const DECADES = 3;
/** Half the picture's width ÷ the ring's radius. */
const EXTENT = 1.7;
/** From no power to the most. It is the same in both themes, like a photograph. */
const RAMP = [
  [8, 14, 24],
  [16, 62, 104],
  [60, 184, 214],
  [255, 255, 240],
];

function colourOf(power: number): number[] {
  const along = Math.max(0, 1 + Math.log10(power) / DECADES) ** 1.5 * (RAMP.length - 1);
  const stop = Math.min(Math.floor(along), RAMP.length - 2);
  return RAMP[stop].map((from, i) => from + (along - stop) * (RAMP[stop + 1][i] - from));
}

/** The middle of the spectrum, on a logarithmic scale, with its ring. */
export function paintSpectrum(
  canvas: HTMLCanvasElement,
  { size, step, power, ring }: Spectrum,
): void {
  const half = Math.min(size / 2 - 1, Math.ceil(ring ? (EXTENT * ring) / step : Infinity));
  const bins = 2 * half + 1;
  const image = new ImageData(bins, bins);
  for (let row = 0; row < bins; row++) {
    for (let column = 0; column < bins; column++) {
      const bin = (size / 2 + half - row) * size + size / 2 - half + column;
      image.data.set([...colourOf(ring ? power[bin] : 0), 255], 4 * (row * bins + column));
    }
  }
  canvas.width = canvas.height = PIXELS;
  const context = canvas.getContext('2d')!;
  context.putImageData(image, 0, 0);
  context.imageSmoothingQuality = 'high';
  context.drawImage(canvas, 0, 0, bins, bins, 0, 0, PIXELS, PIXELS);
  if (!ring) return;
  context.arc(PIXELS / 2, PIXELS / 2, (PIXELS * ring) / (step * bins), 0, 2 * Math.PI);
  context.setLineDash([6, 8]);
  context.strokeStyle = '#f2a33c';
  context.lineWidth = 3;
  context.stroke();
}
