/** A long exposure of one mode under the ring light. The mode's height is its profile × cos mθ. */
import type { AtlasEntry } from '../../../physics/cell/atlas.ts';
import { swingColours } from '../exposure/swing-colours.ts';

type Colours = ReturnType<typeof swingColours>;

/** The ink for each unit of a white lamp's brightness above `faintest`. */
const INK = { contrast: 1.9, faintest: 85 };

/** A negative, in black on white. */
export function inkColours(): Colours {
  const lit = swingColours('white');
  const grey = Uint8ClampedArray.of(0, 0, 0, 255);
  return (slope) => grey.fill(255 - INK.contrast * (lit(slope)[1] - INK.faintest), 0, 3);
}

/** The RGBA pixels of a square that the dish just fills. `size` is even. */
export function pictureOf(
  { profile, diameters: m }: AtlasEntry,
  size: number,
  colourAt: Colours,
): Uint8ClampedArray<ArrayBuffer> {
  const bytes = new Uint8ClampedArray(4 * size * size);
  const pixels = new Uint32Array(bytes.buffer);
  const last = profile.length - 1;
  const slopes = profile.map((_, i) => {
    const [inner, outer] = [Math.max(0, i - 1), Math.min(last, i + 1)];
    return (last * (profile[outer] - profile[inner])) / (outer - inner);
  });
  const between = (values: Float32Array, at: number): number => {
    const i = Math.floor(at);
    return values[i] + (at - i) * (values[i + 1] - values[i]);
  };
  // The slope's size is the same in all four quarters.
  for (let row = 0; 2 * row < size; row++) {
    for (let column = 0; 2 * column < size; column++) {
      const x = 1 - (2 * column + 1) / size;
      const y = 1 - (2 * row + 1) / size;
      const r = Math.sqrt(x * x + y * y);
      if (r >= 1) continue;
      const phase = m * Math.atan2(x, y);
      const outward = between(slopes, r * last) * Math.cos(phase);
      const round = (m * between(profile, r * last) * Math.sin(phase)) / r;
      const at = row * size + column;
      const across = row * size + size - 1 - column;
      bytes.set(colourAt(Math.sqrt(outward * outward + round * round)), 4 * at);
      pixels[across] = pixels[size * size - 1 - across] = pixels[size * size - 1 - at] = pixels[at];
    }
  }
  return bytes;
}

export function paintFigure(
  canvas: HTMLCanvasElement,
  entry: AtlasEntry,
  size: number,
  colours: Colours,
): void {
  canvas.width = canvas.height = size;
  canvas.getContext('2d')!.putImageData(new ImageData(pictureOf(entry, size, colours), size), 0, 0);
}
