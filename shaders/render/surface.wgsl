// What the caustics and the picture both ask of the surface. Positions are in mm from the centre.
#include view.wgsl;

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var relief: texture_2d<f32>;
@group(0) @binding(2) var clamped: sampler;
@group(0) @binding(3) var distances: texture_2d<f32>;

// The way that the lamp's rays slant, on the floor, for each mm of `view.slant`.
const SLANT = vec2f(0.03, -0.035);

// mm from the centre to the side of the floor that is lit.
fn floorSpan() -> f32 {
  return view.halfSpan * (1.0 + 2.0 * view.margin / view.size);
}

// A count of rays or of texels across the whole floor, from that across its square.
fn acrossFloor(count: f32) -> f32 {
  return count + ceil(count * view.extraFloor);
}

// mm to the wall, positive in the liquid: `sampleDistance` in physics/surface/wall.ts, for a grid
// with no extra columns. Only a tilt or a slanted view needs it, and a tank has neither.
fn distanceInside(position: vec2f) -> f32 {
  let extent = view.spacing * vec2f(textureDimensions(relief));
  let edge = 0.5 * (extent - view.spacing);
  let onGrid = clamp(position, -edge, edge);
  return textureSampleLevel(distances, clamped, 0.5 + onGrid / extent, 0.0).r - length(position - onGrid);
}

fn cellOf(position: vec2f) -> vec2f {
  let last = vec2f(textureDimensions(relief)) - 1.0;
  return clamp(position / view.spacing + 0.5 * (last - vec2f(view.extraColumns, 0.0)), vec2f(1.0), last - 2.0);
}

// The slope across and up, and both a quarter of a cycle later. It is a cubic B-spline, with each
// pair of its weights left to the sampler.
fn slopesAt(position: vec2f) -> vec4f {
  let at = cellOf(position);
  let t = fract(at);
  let u = 1.0 - t;
  let second = (4.0 - t * t * (6.0 - 3.0 * t)) / 6.0;
  let before = u * u * u / 6.0 + second;
  let texel = 1.0 / vec2f(textureDimensions(relief));
  let low = (at - t - 0.5 + second / before) * texel;
  let high = (at - t + 1.5 + t * t * t / (6.0 - 6.0 * before)) * texel;
  let below = mix(
    textureSampleLevel(relief, clamped, vec2f(high.x, low.y), 0.0),
    textureSampleLevel(relief, clamped, low, 0.0),
    before.x,
  );
  let above = mix(
    textureSampleLevel(relief, clamped, high, 0.0),
    textureSampleLevel(relief, clamped, vec2f(low.x, high.y), 0.0),
    before.x,
  );
  return mix(above, below, before.y);
}
