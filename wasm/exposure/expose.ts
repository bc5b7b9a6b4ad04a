/**
 * Adds up the light that a ring lamp's reflection gives each pixel.
 *
 * Between two moments the size s of the slope is taken to change evenly, so the mean light is
 * (L(s₂) − L(s₁)) ÷ (s₂ − s₁), where L is the lamp's light summed up to s. No thin ring is then missed.
 */
import { Records } from '../records';
import { minOf, splat, Vectors } from '../simd';
import { bins, columns, film, lamp, lines, MOMENTS, rows, shares } from './layout';
import { cubicWeights, mix, slopesAt } from './slopes';

export { setAddresses, setSizes } from './layout';
export { sumOnCircles } from './slopes';

/** Adding this to a float rounds it to a whole number, which its lowest bits then hold. */
const ROUNDER: f32 = 8388608;
/** Nodes of the square grid that lie past the rim. */
const MARGIN = 4;

/** For each moment: where L lies in the lamp's table, and the factor of the L of the moment before. */
@unmanaged
class Reading {
  address: v128;
  factor: v128;

  /** One lane's L, times its factor, which the next reading holds. */
  @inline
  light(lane: i32): v128 {
    const at = changetype<usize>(this) + 4 * lane;
    return v128.load(load<usize>(at)) * v128.load32_splat(at, 48);
  }
}

/** The weights come from memory, since the browser's compiler would work them out again for every moment. */
function exposeRow(pixels: Vectors, first: i32, end: i32): void {
  const readings = changetype<Records<Reading>>(lines);
  const rounder = splat(ROUNDER);
  const top = splat(ROUNDER + f32(bins - 1));
  const spans = shares;
  for (let pixel = first; pixel < end; pixel++) {
    const column = changetype<usize>(columns[pixel]);
    const a = v128.load32_splat(column);
    const b = v128.load32_splat(column, 4);
    const c = v128.load32_splat(column, 8);
    const d = v128.load32_splat(column, 12);
    const nodes = columns[pixel].nodes;
    let before = rounder;
    let rateBefore = splat(0);
    // Odd moments are read half a bin further on, so that s₂ − s₁ is never zero.
    let half = splat(-0.5);
    for (let moment = 0; moment < MOMENTS; moment++) {
      const at = nodes.skip(moment);
      const x =
        a * at[0].re + b * at[MOMENTS].re + (c * at[2 * MOMENTS].re + d * at[3 * MOMENTS].re);
      const y =
        a * at[0].im + b * at[MOMENTS].im + (c * at[2 * MOMENTS].im + d * at[3 * MOMENTS].im);
      const now = f32x4.sqrt(x * x + y * y) + rounder;
      const rate = spans[moment] / (now - before + half);
      const offsets = i32x4.shl(i32x4.sub(minOf(top, now), rounder), 5);
      readings[moment].address = i32x4.add(offsets, i32x4.splat(i32(lamp) + 16 * (moment & 1)));
      readings[moment].factor = rateBefore - rate;
      before = now;
      rateBefore = rate;
      half = f32x4.neg(half);
    }
    readings[MOMENTS].factor = rateBefore;
    let light = pixels[pixel];
    for (let moment = 0; moment < MOMENTS; moment++) {
      const reading = readings[moment];
      light = light + (reading.light(0) + reading.light(1) + (reading.light(2) + reading.light(3)));
    }
    pixels[pixel] = light;
  }
}

/**
 * Adds to `count` rows of a picture `size` pixels across, from the row `first` down. The grid has `nodes` to a
 * radius. A pixel is `wide` by `tall` radii of the liquid, and the dish is turned by `turn` radians.
 */
export function expose(
  size: i32,
  first: i32,
  count: i32,
  wide: f32,
  tall: f32,
  turn: f32,
  nodes: i32,
): void {
  const centre = nodes + MARGIN;
  const length = (2 * centre + 1) * MOMENTS;
  const middle = f32(size - 1) / 2;
  const spacing = f32(1) / f32(nodes);
  // The picture reaches a little under the rim, which hides its jagged edge.
  const edge = f32(1) + spacing / 2;
  const mixed = rows.skip(4 * length);
  for (let pixel = 0; pixel < size; pixel++) {
    const along = f32(centre) + (f32(pixel) - middle) * wide * f32(nodes);
    const node = i32(along) - 1;
    columns[pixel].weights = cubicWeights(along - f32(node));
    columns[pixel].nodes = mixed.skip(node * MOMENTS);
  }
  let next = 0;
  for (let row = 0; row < count; row++) {
    const down = (f32(first + row) - middle) * tall;
    if (Mathf.abs(down) >= edge) continue;
    const place = f32(centre) + down * f32(nodes);
    const above = i32(place) - 1;
    for (next = max(next, above); next < above + 4; next++) {
      const y = centre - next;
      for (let x = -centre; x <= centre; x++) {
        const to = rows.skip((next & 3) * length + (centre + x) * MOMENTS);
        if (x * x + y * y <= centre * centre)
          slopesAt(f32(x) * spacing, f32(y) * spacing, turn, to);
      }
    }
    mix(
      cubicWeights(place - f32(above)),
      rows.skip((above & 3) * length),
      rows.skip(((above + 1) & 3) * length),
      rows.skip(((above + 2) & 3) * length),
      rows.skip(((above + 3) & 3) * length),
      mixed,
      length,
    );
    const left = max(0, i32(Mathf.ceil(middle - Mathf.sqrt(edge * edge - down * down) / wide)));
    exposeRow(film.skip(row * size), left, size - left);
  }
}
