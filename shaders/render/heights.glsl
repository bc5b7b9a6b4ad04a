// heights.wgsl is the same, and says what each term stands for. `previous` holds the heights on screen.
#include surface.glsl;

const float MARCHING_STEPS = 14.0;

vec2 shownAt(ivec2 cell) {
  return texelFetch(previous, cell, 0).xy;
}

vec4 catmullRom(float t) {
  float u = 1.0 - t;
  return vec4(-0.5 * t * u * u, 1.0 - t * t * (2.5 - 1.5 * t), 1.0 - u * u * (2.5 - 1.5 * u), -0.5 * u * t * t);
}

vec2 shownRow(ivec2 first, vec4 weights) {
  return mat4x2(
    shownAt(first),
    shownAt(first + ivec2(1, 0)),
    shownAt(first + ivec2(2, 0)),
    shownAt(first + ivec2(3, 0))
  ) * weights;
}

vec2 heightsAt(vec2 position) {
  vec2 at = cellOf(position);
  ivec2 first = ivec2(at) - 1;
  vec4 across = catmullRom(fract(at.x));
  return mat4x2(
    shownRow(first, across),
    shownRow(first + ivec2(0, 1), across),
    shownRow(first + ivec2(0, 2), across),
    shownRow(first + ivec2(0, 3), across)
  ) * catmullRom(fract(at.y));
}

float roughHeightAt(vec2 position) {
  vec2 at = cellOf(position);
  vec2 t = fract(at);
  ivec2 cell = ivec2(at);
  float below = mix(shownAt(cell).x, shownAt(cell + ivec2(1, 0)).x, t.x);
  float above = mix(shownAt(cell + ivec2(0, 1)).x, shownAt(cell + ivec2(1, 1)).x, t.x);
  return mix(below, above, t.y);
}

float drawn(float height) {
  return clamp(view.exaggeration * height, -view.tallest, view.tallest);
}

vec2 meetSurface(vec2 crossing, vec2 run) {
  float stride = 2.0 * view.tallest / MARCHING_STEPS;
  float z = view.tallest;
  float gap = z - drawn(roughHeightAt(crossing - z * run));
  float closing = stride;
  for (float i = 0.0; i < MARCHING_STEPS && gap > 0.0; i += 1.0) {
    z -= stride;
    float next = z - drawn(roughHeightAt(crossing - z * run));
    closing = gap - next;
    gap = next;
  }
  z -= gap * stride / closing;
  float gain = stride / max(closing, 0.6 * stride);
  for (int i = 0; i < 2; i++) {
    z -= gain * (z - drawn(heightsAt(crossing - z * run).x));
  }
  return crossing - z * run;
}
