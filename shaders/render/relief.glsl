#version 300 es
// The slopes that the looks interpolate. render/liquid/looks/cpu/relief.ts explains the stencil and the levelling.
#include ../common/pass.glsl;
#include view.glsl;

vec2 rise(ivec2 from, ivec2 along) {
  return near(from.x + along.x, from.y + along.y).xy - near(from.x - along.x, from.y - along.y).xy;
}

vec2 slope(ivec2 along) {
  vec2 beside = rise(along.yx, along) + rise(-along.yx, along);
  return (rise(ivec2(0), along) - rise(ivec2(0), 2 * along) / 6.0 - beside / 12.0) / view.spacing;
}

vec4 levelledSlopes() {
  vec2 x = rise(ivec2(0), ivec2(1, 0)) / (2.0 * view.spacing);
  vec2 y = rise(ivec2(0), ivec2(0, 1)) / (2.0 * view.spacing);
  vec2 bend = (near(1, 0) + near(-1, 0) + near(0, 1) + near(0, -1) - 4.0 * near(0, 0)).xy / (view.spacing * view.spacing);
  float strength = dot(bend, bend) + view.levelWavenumber * view.levelWavenumber * (dot(x, x) + dot(y, y));
  return vec4(x, y).xzyw * inversesqrt(1.0 + 0.55 * view.lever * view.lever * strength);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  result = vec4(0.0);
  if (min(at.x, at.y) < 2 || any(greaterThanEqual(at, textureSize(previous, 0) - 2))) return;
  result = view.levelWavenumber > 0.0 ? levelledSlopes() : vec4(slope(ivec2(1, 0)), slope(ivec2(0, 1))).xzyw;
}
