#version 300 es
// The slopes that the looks interpolate. render/liquid/looks/cpu/relief.ts explains the stencil.
#include ../common/pass.glsl;
#include view.glsl;

vec2 rise(ivec2 from, ivec2 along) {
  return near(from.x + along.x, from.y + along.y).xy - near(from.x - along.x, from.y - along.y).xy;
}

vec2 slope(ivec2 along) {
  vec2 beside = rise(along.yx, along) + rise(-along.yx, along);
  return (rise(ivec2(0), along) - rise(ivec2(0), 2 * along) / 6.0 - beside / 12.0) / view.spacing;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  result = vec4(0.0);
  if (min(at.x, at.y) < 2 || any(greaterThanEqual(at, textureSize(previous, 0) - 2))) return;
  result = vec4(slope(ivec2(1, 0)), slope(ivec2(0, 1))).xzyw;
}
