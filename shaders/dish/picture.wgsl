// The four looks, drawn straight from the relief in GPU memory.
#include grid.wgsl;
#include view.wgsl;
#include ../common/noise.wgsl;

@group(0) @binding(0) var<uniform> grid: Grid;
@group(0) @binding(1) var<uniform> view: View;
@group(0) @binding(2) var<storage> relief: array<vec4f>;
@group(0) @binding(3) var smoothly: sampler;
@group(0) @binding(4) var lookTable: texture_2d<f32>;
@group(0) @binding(5) var floorTable: texture_2d<f32>;

// The relief at a point, and its change per cell across and up.
struct Sample {
  value: vec4f,
  across: vec4f,
  up: vec4f,
}

fn splineWeights(t: f32) -> vec4f {
  let u = 1.0 - t;
  return vec4f(u * u * u, 4.0 - t * t * (6.0 - 3.0 * t), 4.0 - u * u * (6.0 - 3.0 * u), t * t * t) / 6.0;
}

fn splineChanges(t: f32) -> vec4f {
  let u = 1.0 - t;
  return vec4f(-0.5 * u * u, t * (1.5 * t - 2.0), u * (2.0 - 1.5 * u), 0.5 * t * t);
}

fn reliefRow(first: i32) -> mat4x4f {
  return mat4x4f(relief[first], relief[first + 1], relief[first + 2], relief[first + 3]);
}

// `place` runs from 0 to 1 across and up the stage.
fn sampleRelief(place: vec2f) -> Sample {
  let last = vec2f(f32(grid.columns - 1), f32(grid.rows - 1));
  let at = clamp((2.0 * place - 1.0) * view.halfSpan / view.spacing + 0.5 * last, vec2f(1.0), last - 2.0);
  let t = fract(at);
  let first = (i32(at.y) - 1) * grid.columns + i32(at.x) - 1;
  let a = reliefRow(first);
  let b = reliefRow(first + grid.columns);
  let c = reliefRow(first + 2 * grid.columns);
  let d = reliefRow(first + 3 * grid.columns);
  let weights = splineWeights(t.x);
  let changes = splineChanges(t.x);
  let values = mat4x4f(a * weights, b * weights, c * weights, d * weights);
  let across = mat4x4f(a * changes, b * changes, c * changes, d * changes);
  return Sample(values * splineWeights(t.y), across * splineWeights(t.y), values * splineChanges(t.y));
}

fn lookUp(at: vec2f) -> vec3f {
  return textureSampleLevel(lookTable, smoothly, at, 0.0).rgb;
}

fn water(place: vec2f, surface: Sample) -> vec3f {
  let slope = surface.value.xy;
  // A ray from above lands `lever` × slope aside. Where the area that a bundle of rays covers
  // shrinks to nothing, the floor shows a caustic.
  let power = view.lever / view.spacing;
  let twist = power * surface.across.y;
  let spread = (1.0 + power * surface.across.x) * (1.0 + power * surface.up.y) - twist * twist;
  let light = 0.22 + 0.78 * sqrt((1.0 + view.softness) / (spread * spread + view.softness));
  let landing = place + slope * view.lever / (2.0 * view.halfSpan);
  let glaze = textureSampleLevel(floorTable, smoothly, landing, 0.0).rgb;
  // The brightest lines burn out towards white, as they do on film.
  let glare = 0.04 * light * light * view.tint.g;
  // A reflected ray tilts by twice the slope, and a little more towards the picture's edge.
  let room = lookUp(0.465 + 0.07 * place - slope);
  return 1.0 - exp(-((view.tint * light + glare) * glaze + view.gloss * room));
}

fn ringLight(slopes: vec4f) -> vec3f {
  // The half axes of the ellipse that the slope goes round in a cycle.
  let now = dot(slopes.xy, slopes.xy);
  let mean = 0.5 * (now + dot(slopes.zw, slopes.zw));
  let swing = length(vec2f(now - mean, dot(slopes.xy, slopes.zw)));
  return lookUp(sqrt(vec2f(mean + swing, max(0.0, mean - swing))) / view.fullSlope);
}

fn halftone(place: vec2f, slope: vec2f) -> vec3f {
  // 64 dots across, in each of two interleaved lattices.
  let turns = 6.2831853 * 64.0;
  let white = lookUp(0.5 + 0.5 * slope / view.fullSlope).r;
  let wave = cos(6.2831853 * (fract(64.0 * place + 0.5) - 0.5));
  let screen = 0.5 + 0.5 * wave.x * wave.y;
  let paper = saturate(0.5 + (1.2 * white - 0.1 - screen) / (0.4 * turns / view.size));
  return vec3f(paper * paper);
}

@vertex
fn cover(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  return vec4f(select(-1.0, 3.0, corner == 1u), select(-1.0, 3.0, corner == 2u), 0.0, 1.0);
}

@fragment
fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let place = vec2f(pixel.x, view.size - pixel.y) / view.size;
  let surface = sampleRelief(place);
  var light: vec3f;
  if (view.look == WATER) {
    light = water(place, surface);
  } else if (view.look == RING_LIGHT) {
    light = ringLight(surface.value);
  } else if (view.look == HEIGHT) {
    light = lookUp(vec2f(0.5 + 0.5 * surface.value.x / view.fullHeight, 0.0));
  } else {
    light = halftone(place, surface.value.xy);
  }
  let srgb = select(1.055 * pow(light, vec3f(1.0 / 2.4)) - 0.055, 12.92 * light, light < vec3f(0.0031308));
  // Under half a level of noise breaks up the bands in a slow gradient.
  let dither = signedNoise(u32(pixel.y) << 16u, u32(pixel.x)) / 520.0;
  return vec4f(srgb + dither, 1.0);
}
