// The surface's height, and where a tilted line of sight meets it.
#include surface.wgsl;

@group(0) @binding(4) var<storage> shown: array<vec2f>;

const MARCHING_STEPS = 14.0;

fn shownAt(cell: vec2i) -> vec2f {
  return shown[cell.y * i32(textureDimensions(relief).x) + cell.x];
}

fn catmullRom(t: f32) -> vec4f {
  let u = 1.0 - t;
  return vec4f(-0.5 * t * u * u, 1.0 - t * t * (2.5 - 1.5 * t), 1.0 - u * u * (2.5 - 1.5 * u), -0.5 * u * t * t);
}

fn shownRow(first: vec2i, weights: vec4f) -> vec2f {
  return mat4x2f(
    shownAt(first),
    shownAt(first + vec2i(1, 0)),
    shownAt(first + vec2i(2, 0)),
    shownAt(first + vec2i(3, 0)),
  ) * weights;
}

// mm from the mean level: now, and a quarter of a cycle later.
fn heightsAt(position: vec2f) -> vec2f {
  let at = cellOf(position);
  let first = vec2i(at) - 1;
  let across = catmullRom(fract(at.x));
  return mat4x2f(
    shownRow(first, across),
    shownRow(first + vec2i(0, 1), across),
    shownRow(first + vec2i(0, 2), across),
    shownRow(first + vec2i(0, 3), across),
  ) * catmullRom(fract(at.y));
}

fn roughHeightAt(position: vec2f) -> f32 {
  let at = cellOf(position);
  let t = fract(at);
  let cell = vec2i(at);
  let below = mix(shownAt(cell).x, shownAt(cell + vec2i(1, 0)).x, t.x);
  let above = mix(shownAt(cell + vec2i(0, 1)).x, shownAt(cell + vec2i(1, 1)).x, t.x);
  return mix(below, above, t.y);
}

fn drawn(height: f32) -> f32 {
  return clamp(view.exaggeration * height, -view.tallest, view.tallest);
}

// The line of sight crosses the still level at `crossing`, and moves by `run` as it falls 1 mm.
fn meetSurface(crossing: vec2f, run: vec2f) -> vec2f {
  let stride = 2.0 * view.tallest / MARCHING_STEPS;
  var z = view.tallest;
  var gap = z - drawn(roughHeightAt(crossing - z * run));
  var closing = stride;
  for (var i = 0.0; i < MARCHING_STEPS && gap > 0.0; i += 1.0) {
    z -= stride;
    let next = z - drawn(roughHeightAt(crossing - z * run));
    closing = gap - next;
    gap = next;
  }
  // Back to where the gap closed, and then onto the smooth surface. A grazing ray may not jump far.
  z -= gap * stride / closing;
  let gain = stride / max(closing, 0.6 * stride);
  for (var i = 0; i < 2; i++) {
    z -= gain * (z - drawn(heightsAt(crossing - z * run).x));
  }
  return crossing - z * run;
}
