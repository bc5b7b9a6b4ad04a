// What the caustics and the picture both ask of the surface. Places are in mm from the centre.
#include view.wgsl;

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var relief: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;
@group(0) @binding(3) var distances: texture_2d<f32>;

// The way that the lamp's rays slant, on the floor, for each mm of `view.slant`.
const SLANT = vec2f(0.03, -0.035);

// mm to the wall, positive in the liquid: `sampleDistance` in physics/surface/wall.ts.
fn distanceInside(place: vec2f) -> f32 {
  let extent = view.spacing * vec2f(textureDimensions(relief));
  let edge = 0.5 * (extent - view.spacing);
  let onGrid = clamp(place, -edge, edge);
  return textureSampleLevel(distances, smoothly, 0.5 + onGrid / extent, 0.0).r - length(place - onGrid);
}

fn cellOf(place: vec2f) -> vec2f {
  let last = vec2f(textureDimensions(relief)) - 1.0;
  return clamp(place / view.spacing + 0.5 * last, vec2f(1.0), last - 2.0);
}

// The slope across and up, and both a quarter of a cycle later. It is a cubic B-spline, with each
// pair of its weights left to the sampler.
fn slopesAt(place: vec2f) -> vec4f {
  let at = cellOf(place);
  let t = fract(at);
  let u = 1.0 - t;
  let second = (4.0 - t * t * (6.0 - 3.0 * t)) / 6.0;
  let before = u * u * u / 6.0 + second;
  let texel = 1.0 / vec2f(textureDimensions(relief));
  let low = (at - t - 0.5 + second / before) * texel;
  let high = (at - t + 1.5 + t * t * t / (6.0 - 6.0 * before)) * texel;
  let below = mix(
    textureSampleLevel(relief, smoothly, vec2f(high.x, low.y), 0.0),
    textureSampleLevel(relief, smoothly, low, 0.0),
    before.x,
  );
  let above = mix(
    textureSampleLevel(relief, smoothly, high, 0.0),
    textureSampleLevel(relief, smoothly, vec2f(low.x, high.y), 0.0),
    before.x,
  );
  return mix(above, below, before.y);
}
